// Chooses which of an environment's builds a new plan should keep.
#pragma once

#include "core/install/plan/request.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// For each framework that the answers ask for, the build that a plan for their folder should keep
/// if it fits: the one that is there, or the receipt's where that is gone or a silent run must
/// restore it.
[[nodiscard]] QMap<QString, InstalledBuild> buildsToKeep(const Answers& answers,
                                                         const Workspace& workspace);

} // namespace gpuready
