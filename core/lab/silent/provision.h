// The silent install.
#pragma once

#include "core/install/run/continuation.h"
#include "core/install/run/outcome.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// Comes before a silent run's log. With administrator rights it makes the machine's home this
/// run's; without, the run is for this user alone.
[[nodiscard]] Result<> enterHomeForSilentRun(const Answers& answers);

/// A silent install, safe to run at every boot: an environment that is as its marker says has its
/// files checked, and computes nothing. The others share one run, and one that fails stops no
/// other. Each leaves its result in `result_dir`, and last its marker.
[[nodiscard]] std::vector<Result<Outcome>> provision(const std::vector<WantedEnvironment>& wanted,
                                                     const QString& logPath,
                                                     const Supervision& supervision);

} // namespace gpuready
