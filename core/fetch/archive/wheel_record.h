#pragma once

#include "core/base/error.h"

#include <stop_token>

namespace gpuready {

/// Refuses a wheel with a link, a path that leaves its folder or an absurd size, whatever uv or pip
/// would make of it. Only the list of entries is read.
[[nodiscard]] Result<> checkWheelEntries(const QString& wheel, const std::stop_token& stop);

/// Also checks every file in a wheel against the wheel's own RECORD. That shows it arrived whole,
/// though not who made it, and is the check for a wheel whose hash is not published.
[[nodiscard]] Result<> checkWheelRecord(const QString& wheel, const std::stop_token& stop);

} // namespace gpuready
