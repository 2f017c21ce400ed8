// Writes files that other users cannot open.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// Makes an empty file that only this user and administrators can open, with no moment at which
/// others could. Fails if there is one already.
[[nodiscard]] bool createPrivateFile(const QString& path);

/// Writes a file that holds a secret. It appears whole, and only once it is on the disk.
[[nodiscard]] Result<> writePrivateFile(const QString& path, const QByteArray& contents);

} // namespace gpuready
