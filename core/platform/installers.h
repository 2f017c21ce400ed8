// Runs a vendor's installer.
#pragma once

#include "core/base/error.h"

#include <chrono>

namespace gpuready {

/// Runs a vendor's installer and gives its exit code, or nothing if it outlasts `patience`. It is
/// never ended, even if this program is. `arguments` is a Windows command line of our own words.
[[nodiscard]] Result<std::optional<quint32>>
runInstaller(const QString& program, const QString& arguments, std::chrono::seconds patience);
/// Whether any account runs a program of this file name.
[[nodiscard]] bool isProgramRunning(const QString& fileName);

} // namespace gpuready
