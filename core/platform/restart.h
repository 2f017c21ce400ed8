// Restarts the PC, continues afterwards, and keeps it awake meanwhile.
#pragma once

#include "core/base/error.h"

#include <chrono>
#include <memory>

namespace gpuready {

/// Whether a driver was installed that waits for a restart. Only a real restart clears this mark:
/// "Shut down" keeps the kernel, and the old driver in it.
[[nodiscard]] bool driverAwaitsRestart();
/// Needs administrator rights.
[[nodiscard]] Result<> setDriverAwaitsRestart(bool awaits);

/// Programs with unsaved work may hold it up.
[[nodiscard]] Result<> restartComputer(std::chrono::seconds notice);

/// Holds off idle sleep for as long as the result lives. Keep it on one thread.
[[nodiscard]] std::shared_ptr<void> keepAwake();

/// Once, when this user next signs in. `arguments` is a Windows command line.
[[nodiscard]] Result<> runAtLogon(const QString& program, const QString& arguments);
/// At each start of Windows, as SYSTEM, with nobody signed in. Needs administrator rights.
[[nodiscard]] Result<> runAtStartUp(const QString& program, const QString& arguments);
/// Takes back whichever of the two this process may.
void cancelRunAfterRestart();

} // namespace gpuready
