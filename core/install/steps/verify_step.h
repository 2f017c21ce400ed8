// Proves one component with a real computation, in a process of its own.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/python/verify/verification.h"

namespace gpuready {

struct VerifyStep {
    static constexpr StepTraits traits{.name = "verify", .alwaysChanges = false, .weight = 3};

    QString folder;
    VerificationTask task;

    [[nodiscard]] static VerifyStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] static bool isDone(const Look& look);
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
