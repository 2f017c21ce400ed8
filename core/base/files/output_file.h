// Lets a command replace only its own earlier output, unless the user says otherwise.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace gpuready {

/// Tells an earlier output from the start of a file, which is its first 64 kB.
using OutputTest = std::function<bool(const QByteArray& start)>;

/// Refuses, as bad input, a path where a folder is, or a file that is not empty and fails
/// `isEarlierOutput`. With `overwrite`, any file may be replaced.
[[nodiscard]] Result<> requireReplaceable(const QString& path, bool overwrite,
                                          const OutputTest& isEarlierOutput);

} // namespace gpuready
