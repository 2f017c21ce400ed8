// Reads a saved error or log, piece by piece.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace gpuready {

inline constexpr qint64 maxErrorTextBytes = qint64{50} << 20;

/// Hands a saved error or log to `take` piece by piece, so that it is never in memory whole. "-" is
/// standard input. Lines end in "\n", and a piece may end inside one. Every failure is bad input.
[[nodiscard]] Result<> readErrorText(const QString& pathOrDash,
                                     const std::function<void(const QString&)>& take);

} // namespace gpuready
