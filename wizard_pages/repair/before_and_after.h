// Lists each finding of a repair, marked as fixed or as still there.
#pragma once

#include "core/repair/fix/repair.h"
#include "wizard_pages/widgets.h"

namespace gpuready {

[[nodiscard]] QWidget* makeBeforeAndAfter(const Repaired& repaired);

} // namespace gpuready
