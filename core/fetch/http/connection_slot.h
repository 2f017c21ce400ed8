// Limits how many connections are open, for each host and in all.
#pragma once

#include "core/fetch/http/http.h"

#include <QList>

#include <memory>

namespace gpuready {

/// For a host that the catalog does not limit.
inline constexpr int usualConnectionsPerHost = 12;
inline constexpr int connectionsInAll = 16;

/// Sets, for this whole program, how many connections the host of each address may be given.
/// It also forgets which hosts have asked us to slow down.
void limitConnections(const QList<std::pair<QUrl, int>>& limits);

/// When the host's last Retry-After ends.
[[nodiscard]] std::chrono::steady_clock::time_point pausedUntil(const QUrl& url);

/// The right to keep one connection open. Every request needs one, so the limits hold across all
/// files in flight.
class ConnectionSlot {
public:
    /// Waits for a free one; a lower `turn` is served first. Fails on a stop, and if the host has
    /// asked to be left alone for longer than `longestPause`.
    [[nodiscard]] static TransferResult<std::unique_ptr<ConnectionSlot>>
    take(const QUrl& url, int turn, std::chrono::milliseconds longestPause,
         const std::stop_token& stop);
    ~ConnectionSlot();
    Q_DISABLE_COPY_MOVE(ConnectionSlot)

    /// An earlier turn is waiting for it, or the host has asked us to slow down.
    [[nodiscard]] bool shouldGiveWay() const;
    /// Makes every connection to this host obey a 429 or 503, and its Retry-After.
    void noteFailure(const TransferFailure& failure) const;

private:
    ConnectionSlot(QString host, int turn) : host_(std::move(host)), turn_(turn) {}

    QString host_;
    int turn_;
};

} // namespace gpuready
