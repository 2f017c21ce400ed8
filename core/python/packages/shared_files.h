// Gives an environment its own copies of the files that uv has only linked.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

// uv installs by hard link, so an edit would reach its cache and every other environment. Only
// large native libraries, which nobody edits and which take most of the room, stay shared.

namespace gpuready {

/// By the name: a DLL, an extension module, or a library for the linker.
[[nodiscard]] bool isNativeLibrary(const QString& path);

/// Whether an environment of ours has a package whose other files are still shared.
[[nodiscard]] bool sharesEditableFiles(const PythonEnvironment& environment);
/// Gives it copies of those. Safe to repeat after a kill.
[[nodiscard]] Result<> stopSharingEditableFiles(const PythonEnvironment& environment);

} // namespace gpuready
