// Locks the packages of a rebuild to those of its export.
#pragma once

#include "core/install/plan/plan.h"
#include "core/install/resolve/resolving.h"
#include "core/model/project/lock_file.h"

namespace gpuready {

/// lockPackages, for a plan that was made from an export. Each file that the export names must have
/// the export's hash. If its pins do not go together here, they give way only with consent. What
/// differs from the export is added to the plan's warnings.
[[nodiscard]] Result<LockedPackages> lockToExport(Resolving& resolving, Plan& plan,
                                                  std::vector<FrameworkWheels> frameworks,
                                                  const Answers& answers);

} // namespace gpuready
