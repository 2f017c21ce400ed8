// Puts cuDNN, and the zlib that it may need, into the PC's CUDA Toolkit.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct CudnnStep {
    static constexpr StepTraits traits{
        .name = "cudnn", .isForMachine = true, .needsRightsToGoOn = true, .weight = 3};

    Version cuda;
    Version minimum;
    std::optional<Artifact> archive; ///< Nothing if the toolkit's own cuDNN will do.
    std::optional<Artifact> zlib;

    [[nodiscard]] static CudnnStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
};

} // namespace gpuready
