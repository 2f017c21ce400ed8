#pragma once

#include "core/repair/fix/repair.h"
#include "wizard_pages/widgets.h"

namespace gpuready {

/// Each finding, marked as mended or as still there.
[[nodiscard]] QWidget* makeBeforeAndAfter(const Repaired& repaired);

} // namespace gpuready
