// Turns the paths that a user typed into places on this PC, and compares them.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// Makes a relative path start at `folder`. One that begins with a drive, a %VARIABLE% or "~" is
/// left as typed, because it may be meant for another PC.
[[nodiscard]] QString anchoredPath(const QString& typed, const QString& folder);

/// The place on this PC that such a path means, with its variables expanded.
[[nodiscard]] Result<QString> localPath(const QString& path);

/// `path` is `folder` or lies in it, however each is spelt. False if either is empty.
[[nodiscard]] bool liesIn(const QString& path, const QString& folder);
[[nodiscard]] bool isSamePlace(const QString& path, const QString& other);

} // namespace gpuready
