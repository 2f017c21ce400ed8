// Times mirrors, to find the fastest.
#pragma once

#include "core/fetch/http/http.h"

#include <QList>

namespace gpuready {

inline constexpr std::chrono::seconds probePatience(6);
inline constexpr qint64 probeBytes = 256LL * 1024;

struct Probe {
    double bytesPerSecond = 0;
    std::optional<qint64> fileSize;
};

/// Times the first bytes of a file. A ranged GET, because a mirror can answer HEAD with 200 and
/// GET with a bot check.
[[nodiscard]] TransferResult<Probe> probeUrl(const QUrl& url, const std::stop_token& stop,
                                             qint64 bytes = probeBytes);

/// Copies of one file, fastest first. Those that did not answer come last, in their old order.
[[nodiscard]] QList<QUrl> fastestFirst(const QList<QUrl>& urls, const std::stop_token& stop);

} // namespace gpuready
