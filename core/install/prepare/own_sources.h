// Finds where an environment's packages came from.
#pragma once

#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// `given`, with the index, mirror or bundle that this environment's packages come from, unless it
/// names a source itself. A private package's name may belong to a stranger on a public index.
/// Fails if the index in pip's settings is not UTF-8.
[[nodiscard]] Result<Answers> withOwnSources(Answers given, const PythonEnvironment& environment,
                                             const Workspace& workspace);

} // namespace gpuready
