// Resolves the packages that a small fix installs.
#pragma once

#include "core/install/resolve/resolving.h"
#include "core/repair/doctor/diagnosis.h"

namespace gpuready {

/// Mends these problems, and changes as little else as it can.
[[nodiscard]] Result<PackagesStep> resolvePackageFix(const std::vector<Problem>& problems,
                                                     const Inspection& inspection,
                                                     Resolving& resolving);

} // namespace gpuready
