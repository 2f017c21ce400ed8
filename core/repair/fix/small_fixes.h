// Takes the fixes that are no whole install, as steps of one journal.
#pragma once

#include "core/install/run/run.h"
#include "core/repair/fix/repair.h"

namespace gpuready {

/// Gives whether anything changed. If an install `follows`, one undo takes both back.
[[nodiscard]] Result<bool> applySmallFixes(const Inspection& inspection,
                                           const std::vector<Fix>& fixes, bool follows,
                                           const Workspace& workspace, const RepairOptions& options,
                                           Run& run);

} // namespace gpuready
