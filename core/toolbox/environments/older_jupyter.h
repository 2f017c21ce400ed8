// Chooses an older Jupyter for an environment whose packages are too old for the newest.
#pragma once

#include "core/install/inspect/inspection.h"

// Jupyter's newer parts need more than they declare, so a resolver alone picks some that do not
// import. Upgrading the environment's own packages instead could break the user's project.

namespace gpuready {

/// Constraints for adding those lines. None unless they ask for Jupyter in such an environment.
[[nodiscard]] QStringList limitsOfOlderJupyter(const QStringList& lines,
                                               const Inspection& inspection);

} // namespace gpuready
