// What the steps that need administrator rights share.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

/// Has the elevated worker carry out a request, and notes in the journal that undoing must ask it
/// too.
[[nodiscard]] Result<> asAdministrator(const char* request, const Json& inputs,
                                       StepContext& context);

/// Turns a failure into two warnings: its cause, and `consequence` or else its hint.
[[nodiscard]] Result<> asWarning(const Result<>& outcome, const StepContext& context,
                                 const Message& consequence = {});

} // namespace gpuready
