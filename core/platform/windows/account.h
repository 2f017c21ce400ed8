// The security identifiers of Windows accounts.
#pragma once

#include "core/platform/windows/win32.h"

namespace gpuready::win32 {

[[nodiscard]] QString sidText(PSID sid);
[[nodiscard]] QString currentUserSid();

} // namespace gpuready::win32
