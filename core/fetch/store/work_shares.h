// Shares a file's missing bytes out among connections.
#pragma once

#include "core/fetch/store/byte_ranges.h"

#include <chrono>
#include <list>

namespace gpuready {

/// Shares a file's missing bytes out among connections. Pieces are given in order, so that the
/// hash can follow, and shrink towards the end, so that all finish together. Not thread-safe.
class WorkShares {
public:
    using Clock = std::chrono::steady_clock;

    /// One request's bytes. Another connection may take its end away.
    struct Share {
        qint64 from = 0;
        qint64 next = 0;
        qint64 to = 0;
        Clock::time_point started;
        Clock::time_point lastHeard;

        [[nodiscard]] qint64 left() const { return to - next; }
        /// 0 once it has fallen silent.
        [[nodiscard]] double bytesPerSecond(Clock::time_point now) const;
    };

    WorkShares() = default;
    WorkShares(ByteRanges missing, qint64 smallestPiece, int connections)
        : free_(std::move(missing)), smallestPiece_(smallestPiece), connections_(connections) {}

    /// The next piece. With none left, the end of the slowest share, if a connection as fast as
    /// `bytesPerSecond` would finish that sooner. Null if there is nothing worth doing.
    [[nodiscard]] Share* take(double bytesPerSecond, Clock::time_point now);
    [[nodiscard]] bool hasWork(double bytesPerSecond, Clock::time_point now);
    /// Lets a share that has reached its end run on, over bytes that nobody has begun to receive.
    bool extend(Share& share);
    /// Ends a share. What it did not receive is free again.
    void release(const Share& share);
    [[nodiscard]] bool isAnyTaken() const { return !shares_.empty(); }

private:
    [[nodiscard]] ByteRange takePieceOf(ByteRange range);
    [[nodiscard]] Share* slowest(double bytesPerSecond, Clock::time_point now);

    ByteRanges free_;
    std::list<Share> shares_;
    qint64 smallestPiece_ = 1;
    int connections_ = 1;
};

} // namespace gpuready
