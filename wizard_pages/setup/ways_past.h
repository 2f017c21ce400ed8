// Tells which other choices may get a setup past a failure.
#pragma once

#include "core/base/error.h"

namespace gpuready {

[[nodiscard]] bool repairMayHelp(const Error& error);
[[nodiscard]] bool otherPythonMayHelp(const Error& error);
/// For a setup that was to use the card.
[[nodiscard]] bool cpuMayHelp(const Error& error);

} // namespace gpuready
