// Sets or lifts the policy that keeps all drivers out of Windows Update.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct ExcludeDriversStep {
    static constexpr StepTraits traits{
        .name = "exclude-drivers", .isForMachine = true, .alwaysChanges = false};

    bool on = true;
    bool required = false; ///< Otherwise a failure is only a warning.

    [[nodiscard]] static ExcludeDriversStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
