#pragma once

#include "core/install/resolve/resolving.h"
#include "core/repair/doctor/diagnosis.h"

namespace gpuready {

/// The `params` of a "packages" step that mends these problems and changes as little else as it
/// can. `interpreter` is one that runs, of the environment's version.
[[nodiscard]] Result<Json> resolvePackageFix(const std::vector<Problem>& problems,
                                             const Inspection& inspection,
                                             const QString& interpreter, Resolving& resolving);

} // namespace gpuready
