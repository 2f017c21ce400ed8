// The accounts and rights that a start-up job must not have.
#pragma once

#include "core/base/error.h"

namespace gpuready::win32 {

[[nodiscard]] bool isServiceAccount();
[[nodiscard]] Failed wouldRunElevated();

} // namespace gpuready::win32
