// What the journals say about folders and files.
#pragma once

#include "core/base/artifact.h"
#include "core/install/steps/step.h"
#include "core/journal/journal.h"

namespace gpuready {

/// The environment that a run installed into or repaired; empty for any other run.
[[nodiscard]] QString folderOfRun(const Journal& journal);
/// Every file that the run's steps may ask for.
[[nodiscard]] std::vector<Artifact> filesOfRun(const Journal& journal);
/// Without any that is damaged, or of a kind that only a later version knows.
[[nodiscard]] std::vector<Step> stepsOfRun(const Journal& journal);

} // namespace gpuready
