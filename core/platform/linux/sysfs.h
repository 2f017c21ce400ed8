// Lists the graphics cards in a sysfs tree.
#pragma once

#include "core/platform/display_adapters.h"

namespace gpuready {

[[nodiscard]] std::vector<DisplayAdapter> displayAdaptersInSysfs(const QString& sysfs);

} // namespace gpuready
