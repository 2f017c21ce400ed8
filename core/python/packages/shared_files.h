// Decides which files an environment shares with the cache, and gives it copies of the others.
// An edit to a hard link would reach the cache and every other environment. So only large native
// libraries, which nobody edits and which take most of the room, are shared.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// By the name: a DLL, an extension module, or a library for the linker.
[[nodiscard]] bool isNativeLibrary(const QString& path);

/// Hard links share damage and permissions with the cache, and OneDrive cannot sync them. A folder
/// with no environment yet is taken to become one of ours.
[[nodiscard]] bool mayShareFiles(const PythonEnvironment& environment);
[[nodiscard]] bool isWorthSharing(const QString& path, qint64 bytes);
/// A new file with the date and, on Linux, the permissions of the original. It is not synced.
[[nodiscard]] Result<> copyWithDate(const QString& from, const QString& to);

/// Windows lets nobody remove a library that is loaded, under whichever of its names. Better to
/// learn that before half of a package is gone.
[[nodiscard]] Result<> requireLibrariesFree(const PythonEnvironment& environment,
                                            const QStringList& packages);

/// Whether it has a package whose other files are shared too, as uv left them for release 0.1.0.
[[nodiscard]] bool sharesEditableFiles(const PythonEnvironment& environment);
/// Gives it copies of those. Safe to repeat after a kill.
[[nodiscard]] Result<> stopSharingEditableFiles(const PythonEnvironment& environment);

} // namespace gpuready
