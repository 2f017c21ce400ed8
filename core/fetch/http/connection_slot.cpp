#include "core/fetch/http/connection_slot.h"

#include "core/base/error.h"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>

namespace gpuready {
namespace {

using SlotClock = std::chrono::steady_clock;
/// How long a host that said "too many" gets fewer connections.
constexpr std::chrono::minutes crowdedFor(1);

struct Host {
    int open = 0;
    int limit = usualConnectionsPerHost;
    int limitWhileCrowded = 1;
    SlotClock::time_point crowdedUntil;
    SlotClock::time_point pausedUntil;
    TransferFailure refusal; ///< The answer that paused it.

    [[nodiscard]] int allowed() const {
        const auto now = SlotClock::now();
        if (now < pausedUntil) {
            return 0;
        }
        return now < crowdedUntil ? std::min(limit, limitWhileCrowded) : limit;
    }
    [[nodiscard]] bool hasRoom() const { return open < allowed(); }
};

struct Waiter {
    const Host* host;
    int turn;
};

struct Gate {
    std::mutex mutex;
    std::condition_variable_any changed;
    std::map<QString, Host> hosts;
    std::list<Waiter> waiters;
    int open = 0;

    [[nodiscard]] bool admits(const Waiter& waiter) const {
        return open < connectionsInAll && waiter.host->hasRoom() &&
               std::ranges::none_of(waiters, [&](const Waiter& other) {
                   return other.turn < waiter.turn && other.host->hasRoom();
               });
    }
};

Gate& theGate() {
    static Gate gate;
    return gate;
}

QString hostKey(const QUrl& url) {
    const bool isUsualPort = url.port() == -1 || url.port() == 80 || url.port() == 443;
    return isUsualPort ? url.host() : url.host() + ':' + QString::number(url.port());
}

} // namespace

void limitConnections(const QList<std::pair<QUrl, int>>& limits) {
    Gate& gate = theGate();
    const std::scoped_lock lock(gate.mutex);
    for (auto& [name, host] : gate.hosts) {
        host = {.open = host.open};
    }
    for (const auto& [url, limit] : limits) {
        gate.hosts[hostKey(url)].limit = limit;
    }
}

SlotClock::time_point pausedUntil(const QUrl& url) {
    Gate& gate = theGate();
    const std::scoped_lock lock(gate.mutex);
    return gate.hosts[hostKey(url)].pausedUntil;
}

TransferResult<std::unique_ptr<ConnectionSlot>>
ConnectionSlot::take(const QUrl& url, int turn, std::chrono::milliseconds longestPause,
                     const std::stop_token& stop) {
    Gate& gate = theGate();
    std::unique_lock lock(gate.mutex);
    Host& host = gate.hosts[hostKey(url)];
    const auto waiter = gate.waiters.insert(gate.waiters.end(), {&host, turn});
    const auto isHopeless = [&] {
        return stop.stop_requested() || host.pausedUntil > SlotClock::now() + longestPause;
    };
    const auto isDecided = [&] { return isHopeless() || gate.admits(*waiter); };
    // The wait is timed, because nobody announces the end of a pause.
    while (!gate.changed.wait_for(lock, stop, std::chrono::milliseconds(100), isDecided)) {
    }
    gate.waiters.erase(waiter);
    gate.changed.notify_all();
    if (isHopeless()) {
        return tl::unexpected(stop.stop_requested() ? TransferFailure{cancelled().value().message}
                                                    : host.refusal);
    }
    ++host.open;
    ++gate.open;
    return std::unique_ptr<ConnectionSlot>(new ConnectionSlot(hostKey(url), turn));
}

ConnectionSlot::~ConnectionSlot() {
    Gate& gate = theGate();
    const std::scoped_lock lock(gate.mutex);
    --gate.hosts[host_].open;
    --gate.open;
    gate.changed.notify_all();
}

bool ConnectionSlot::shouldGiveWay() const {
    Gate& gate = theGate();
    const std::scoped_lock lock(gate.mutex);
    const Host& host = gate.hosts[host_];
    return host.open > host.allowed() ||
           std::ranges::any_of(gate.waiters, [&](const Waiter& other) {
               const bool lacksOurs =
                   other.host->hasRoom() ? gate.open >= connectionsInAll : other.host == &host;
               return other.turn < turn_ && lacksOurs;
           });
}

void ConnectionSlot::noteFailure(const TransferFailure& failure) const {
    if (!failure.asksToSlowDown()) {
        return;
    }
    Gate& gate = theGate();
    const std::scoped_lock lock(gate.mutex);
    Host& host = gate.hosts[host_];
    const auto now = SlotClock::now();
    // The host may have accepted the other open connections, so it keeps at most that many.
    if (host.open > 1) {
        const int before = now < host.crowdedUntil ? host.limitWhileCrowded : host.limit;
        host.limitWhileCrowded = std::min(before, host.open - 1);
        host.crowdedUntil = now + failure.retryAfter + crowdedFor;
    }
    if (now + failure.retryAfter > host.pausedUntil) {
        host.pausedUntil = now + failure.retryAfter;
        host.refusal = failure;
    }
}

} // namespace gpuready
