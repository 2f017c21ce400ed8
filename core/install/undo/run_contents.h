#pragma once

#include "core/base/artifact.h"
#include "core/install/plan/step.h"
#include "core/journal/journal.h"

// What the journals say about folders and files.

namespace gpuready {

/// The environment that a run installed into or repaired; empty for any other run.
[[nodiscard]] QString folderOfRun(const Journal& journal);
/// Every file that the run's steps may ask for.
[[nodiscard]] std::vector<Artifact> filesOfRun(const Journal& journal);
[[nodiscard]] std::vector<Step> stepsOfRun(const Journal& journal);

} // namespace gpuready
