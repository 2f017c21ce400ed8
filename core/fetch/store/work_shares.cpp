#include "core/fetch/store/work_shares.h"

#include <algorithm>
#include <utility>

namespace gpuready {
namespace {

/// Large enough that the pause between two requests hardly counts.
constexpr qint64 largestPiece = 32LL << 20;
/// Before this, a request's speed says little.
constexpr std::chrono::seconds timeToSettle(1);
constexpr std::chrono::seconds timeToFallSilent(2);
constexpr double secondsToConnect = 0.5;

} // namespace

double WorkShares::Share::bytesPerSecond(Clock::time_point now) const {
    const double seconds = std::chrono::duration<double>(now - started).count();
    return now - lastHeard >= timeToFallSilent
               ? 0
               : static_cast<double>(next - from) / std::max(seconds, 1e-6);
}

ByteRange WorkShares::takePieceOf(ByteRange range) {
    const qint64 size =
        std::max(smallestPiece_, std::min(free_.size() / connections_, largestPiece));
    // A crumb is not worth a request of its own.
    if (range.size() - size >= smallestPiece_) {
        range.to = range.from + size;
    }
    free_.remove(range);
    return range;
}

WorkShares::Share* WorkShares::slowest(double bytesPerSecond, Clock::time_point now) {
    Share* found = nullptr;
    double longest = 2 * secondsToConnect;
    for (Share& share : shares_) {
        const double speed = share.bytesPerSecond(now);
        const bool isJudged = now - share.started >= (speed > 0 ? timeToSettle : timeToFallSilent);
        const double seconds = static_cast<double>(share.left()) / std::max(speed, 1e-3);
        if (isJudged && seconds > longest) {
            found = &share;
            longest = seconds;
        }
    }
    // Only a connection that has delivered takes work away, so two dead ones cannot take turns.
    return bytesPerSecond > 0 ? found : nullptr;
}

bool WorkShares::hasWork(double bytesPerSecond, Clock::time_point now) {
    return free_.size() > 0 || slowest(bytesPerSecond, now) != nullptr;
}

WorkShares::Share* WorkShares::take(double bytesPerSecond, Clock::time_point now) {
    ByteRange range;
    if (free_.size() > 0) {
        range = takePieceOf(free_.ranges().front());
    } else if (Share* slow = slowest(bytesPerSecond, now)) {
        // It keeps what it can fetch by the time that the other has fetched the rest.
        const double speed = slow->bytesPerSecond(now);
        const double headStart = speed * secondsToConnect;
        const double rest = static_cast<double>(slow->left()) - headStart;
        const auto kept =
            static_cast<qint64>(headStart + (rest * speed / (speed + bytesPerSecond)));
        range = {slow->next + std::min(kept, slow->left() - 1), slow->to};
        slow->to = range.from;
    } else {
        return nullptr;
    }
    return &shares_.emplace_back(Share{range.from, range.from, range.to, now, now});
}

bool WorkShares::extend(Share& share) {
    const auto ahead = std::ranges::find(free_.ranges(), share.to, &ByteRange::from);
    if (ahead != free_.ranges().end()) {
        share.to = takePieceOf(*ahead).to;
        return true;
    }
    for (Share& other : shares_) {
        if (other.from == share.to && other.next == other.from && other.left() > 0) {
            share.to = std::exchange(other.to, other.next);
            return true;
        }
    }
    return false;
}

void WorkShares::release(const Share& share) {
    free_.add({share.next, share.to});
    shares_.remove_if([address = &share](const Share& it) { return &it == address; });
}

} // namespace gpuready
