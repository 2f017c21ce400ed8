// Has an environment download Hugging Face's models from a mirror, or stop doing so.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct ModelMirrorStep {
    static constexpr StepTraits traits{.name = "model-mirror"};

    QString folder;
    QString mirror; ///< Empty for Hugging Face itself.

    [[nodiscard]] static ModelMirrorStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
