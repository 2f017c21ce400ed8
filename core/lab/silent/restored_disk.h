// Keeps a PC whose disk is put back at each start from restarting for ever.
#pragma once

#include "core/install/prepare/setup.h"

namespace gpuready {

/// Refuses a plan that installs a driver, if a write filter or the PC's last result shows that a
/// restart would undo that.
[[nodiscard]] Result<> requireLastingDisk(const Setup& setup);

} // namespace gpuready
