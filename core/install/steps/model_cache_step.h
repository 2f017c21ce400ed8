// Has an environment keep the models that it downloads on the drive that the user chose.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct ModelCacheStep {
    static constexpr StepTraits traits{.name = "model-cache"};

    QString folder;
    QString cache;

    [[nodiscard]] static ModelCacheStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
