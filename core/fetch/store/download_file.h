// Downloads one file, trying its mirrors in turn.
#pragma once

#include "core/base/artifact.h"
#include "core/base/error.h"
#include "core/platform/sha256.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <stop_token>

namespace gpuready {

/// A mirror that asks for a longer pause is given up on.
inline constexpr std::chrono::seconds longestRetryAfter(120);

struct DownloadSettings {
    std::chrono::milliseconds stallTimeout = std::chrono::seconds(20);
    /// Doubles with each failure in a row.
    std::chrono::milliseconds firstBackOff{500};
    int triesWithoutProgress = 4;
    /// The only check on a file that has no published hash.
    std::function<Result<>(const QString& path, const std::stop_token&)> checkUnhashed;
    /// For one file, where its host's limit allows.
    int connections = 8;
    qint64 smallestPiece = 2LL << 20;
    /// Of two files that want a connection, the lower turn gets it.
    int turn = 1;
    HashFollower follower; ///< It starts again at 0 if the file has to be fetched again.

    /// The wait after that many failures in a row.
    [[nodiscard]] std::chrono::milliseconds backOff(int failures,
                                                    std::chrono::seconds retryAfter) const {
        return std::max<std::chrono::milliseconds>(retryAfter,
                                                   firstBackOff * (1 << (failures - 1)));
    }
};

using ByteProgress = std::function<void(qint64 done, std::optional<qint64> total)>;

/// Fetches an artifact to `target` and gives its SHA-256. It continues what an earlier call left,
/// moves on to the next mirror when one fails, and comes back to those worth another try.
/// `target` appears only once it is checked. Blocks, and calls `progress` on this thread.
[[nodiscard]] Result<QString> downloadFile(const Artifact& artifact, const QString& target,
                                           const DownloadSettings& settings,
                                           const ByteProgress& progress,
                                           const std::stop_token& stop);

/// The fault was with the servers, not with this computer.
[[nodiscard]] inline bool mirrorsFailed(const Error& error) {
    return error.code == error_code::downloadFailed || error.code == error_code::hashMismatch;
}

} // namespace gpuready
