// Recognises a failure that a full or read-only drive caused.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// Python and uv fail in many ways on a drive that is full or read-only. If that is how the drive
/// of one of `folders` is, the error says so first.
[[nodiscard]] Error withDriveTrouble(Error error, const QStringList& folders);

} // namespace gpuready
