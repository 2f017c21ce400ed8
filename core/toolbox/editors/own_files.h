// Replaces or removes a kernel or shortcut only while it holds what we wrote.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"

namespace gpuready {

/// Refuses a file that is neither `wanted` nor as an earlier run left it.
[[nodiscard]] Result<> requireUnedited(const Home& home, const QString& path,
                                       const QByteArray& wanted, bool overwrite);
/// Gives whether there was a file. Fails if it does not hold `written`.
[[nodiscard]] Result<bool> removeIfUnedited(const QString& path, const QByteArray& written);

} // namespace gpuready
