// The exit code of each kind of failure.
#pragma once

#include "core/base/error.h"
#include "core/platform/system.h"

namespace gpuready {

/// On Windows they are Windows Installer's codes, which deployment tools already understand.
[[nodiscard]] constexpr int exitCodeOf(Failure failure) {
    switch (failure) {
    case Failure::Input:
        return 2;
    case Failure::NoFit:
        return 3;
    case Failure::Verification:
        return 4;
    case Failure::Cancelled:
        return hostOs == OsFamily::Windows ? 1602 : 130;
    case Failure::Busy:
        return hostOs == OsFamily::Windows ? 1618 : 75;
    case Failure::RestartNeeded:
        return 3010;
    case Failure::RestartStarted:
        return 1641;
    case Failure::Step:
        break;
    }
    return 1;
}

} // namespace gpuready
