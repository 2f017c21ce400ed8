// Plans, outcomes and offers as the command line words them.
#pragma once

#include "core/install/plan/plan.h"
#include "core/install/run/outcome.h"

namespace gpuready {

/// The proposal, and the flags that take it.
[[nodiscard]] QString offerText(const Offer& offer);
[[nodiscard]] QString planText(const Plan& plan);
[[nodiscard]] QString outcomeText(const Outcome& outcome);
/// A paragraph for each, after `lead`.
[[nodiscard]] QString sentencesText(const QString& lead, const std::vector<Message>& sentences);

} // namespace gpuready
