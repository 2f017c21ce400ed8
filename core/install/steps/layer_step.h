// Gives a personal environment the packages of the one that it lies on.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct LayerStep {
    static constexpr StepTraits traits{.name = "layer"};

    QString folder;
    QString base;

    [[nodiscard]] static LayerStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
