// Tells which paths in an archive are not safe to unpack.
#pragma once

#include <QString>

namespace gpuready {

/// It could lead out of the folder that it is unpacked in, on some system.
[[nodiscard]] bool leavesFolder(const QString& entryPath);
/// Windows would take it for a device or for another file's stream.
[[nodiscard]] bool isSpecialOnWindows(const QString& entryPath);
/// Either, where it matters on this system. A Linux wheel may well have an "aux.py".
[[nodiscard]] bool isUnsafeInWheel(const QString& entryPath);

} // namespace gpuready
