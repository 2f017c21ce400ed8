// Puts a CUDA Toolkit first on PATH, and points CUDA_PATH at it.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct CudaPathStep {
    static constexpr StepTraits traits{
        .name = "cuda-path", .isForMachine = true, .alwaysChanges = false};

    Version cuda;
    bool required = false; ///< Otherwise a failure is only a warning.

    [[nodiscard]] static CudaPathStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
