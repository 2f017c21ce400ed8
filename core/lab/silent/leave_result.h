// Leaves a run's result for the lab's table.
#pragma once

#include "core/install/run/outcome.h"
#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/machine.h"

#include <chrono>

namespace gpuready {

/// Writes the environment's result into the answers' `result_dir`, if they have one. A share that
/// does not answer is waited for only as long as `patience`. Gives a warning, or nothing.
[[nodiscard]] Message leaveResult(const Home& home, const Answers& answers, const Machine& machine,
                                  const Catalog& catalog, const Result<Outcome>& outcome,
                                  const QString& logPath,
                                  std::chrono::milliseconds patience = std::chrono::minutes(1));

/// Tells the lab's table of environments that are gone: those that were fine, and the one in
/// `environment`, which may be empty. Gives a warning, or nothing.
[[nodiscard]] Message
reportRemovedEnvironments(const Home& home, const QString& environment,
                          std::chrono::milliseconds patience = std::chrono::minutes(1));

} // namespace gpuready
