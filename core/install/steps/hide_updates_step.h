// Hides or shows the NVIDIA display drivers that Windows Update has on offer.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct HideUpdatesStep {
    static constexpr StepTraits traits{
        .name = "hide-updates", .isForMachine = true, .comesLast = true, .alwaysChanges = false};

    bool on = true;
    bool required = false; ///< Otherwise a failure is only a warning.

    [[nodiscard]] static HideUpdatesStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] static bool isDone(const Look& look);
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
