// Finds the Pythons, CUDA Toolkits and Visual C++ runtime on this PC.
#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace gpuready {

/// Interpreters that may exist, likeliest first. None has been run, and none opens the Store.
[[nodiscard]] QStringList pythonCandidates();
/// Those from the Microsoft Store, which are never built on.
[[nodiscard]] QStringList storePythons();
/// Folders that may hold a CUDA Toolkit.
[[nodiscard]] QStringList cudaToolkitCandidates();
/// Those of them that only an administrator can have named, as they are at this moment.
[[nodiscard]] QStringList machineWideToolkitCandidates();
/// Microsoft's 64-bit Visual C++ runtime; empty if it is missing, and on Linux.
[[nodiscard]] Version visualCppRuntime();

} // namespace gpuready
