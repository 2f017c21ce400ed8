// Lists the graphics cards, and loads NVIDIA's management library.
#pragma once

#include "core/base/version.h"

#include <functional>
#include <vector>

namespace gpuready {

/// A graphics card on the PCI bus, whether or not it has a driver.
struct DisplayAdapter {
    QString pciId; ///< "10de:1e07"
    QString name;  ///< Empty unless its maker's driver is installed.
    Version nvidiaDriver;
    int problemCode = 0;    ///< Device Manager's; 0 when there is none.
    QString blockingPolicy; ///< The device-installation policy that forbids it a new driver.
};

[[nodiscard]] std::vector<DisplayAdapter> displayAdapters();
/// Also those that have been on the bus, and are not just now. Only Windows remembers them.
[[nodiscard]] std::vector<DisplayAdapter> rememberedDisplayAdapters();

/// Windows' 31.0.15.3699 is NVIDIA's 536.99. Arithmetic, since the last part loses leading zeros.
[[nodiscard]] inline Version nvidiaVersionOfWindowsDriver(const Version& windows) {
    const int number = ((windows[2] % 10) * 10'000) + windows[3];
    return Version::parse(QString::asprintf("%d.%02d", number / 100, number % 100))
        .value_or(Version());
}

/// Looks up functions in NVIDIA's management library; empty if the driver has not installed it.
/// A broken driver can crash or hang its caller, so only a child process calls this.
[[nodiscard]] std::function<void*(const char*)> loadNvml();

} // namespace gpuready
