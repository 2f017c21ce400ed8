// Makes one tuning choice, for the PC or for one environment.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct TweakStep {
    static constexpr StepTraits traits{.name = "tweak", .alwaysChanges = false};

    QString choice;
    QString folder;        ///< Empty if there is no environment.
    bool required = false; ///< Otherwise a failure is only a warning.

    [[nodiscard]] static TweakStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
