// Chooses which of an environment's builds a new plan should keep.
#pragma once

#include "core/install/resolve/resolve.h"

namespace gpuready {

/// The build that a plan for `setup.answers.dir` should keep if it fits: the one that is there, or
/// the receipt's where that is gone or a silent run must restore it.
[[nodiscard]] std::optional<InstalledBuild> buildToKeep(const Setup& setup);

} // namespace gpuready
