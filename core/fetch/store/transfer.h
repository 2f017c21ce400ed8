// One try at downloading a file from one address, over several connections.
#pragma once

#include "core/fetch/http/connection_slot.h"
#include "core/fetch/store/download_file.h"
#include "core/fetch/store/partial_file.h"
#include "core/fetch/store/work_shares.h"

#include <condition_variable>
#include <mutex>

namespace gpuready {

/// One try at filling a partial file from one address.
///
/// The first request asks for all that follows the finished prefix. If its answer shows a large
/// file, further connections, each on a thread, ask for pieces. The first runs on for as long as
/// nobody is ahead of it, so a server without ranges costs nothing. The calling thread hashes.
///
/// The transfer, whose state is in `begun_`, `isLarge_`, `rangesWork_` and `ending_`:
///
///     run() ──the partial file is whole, and has a hash to check────────────────────────┐
///       │                                                                               │
///       ▼        begin(): small, a local file, or its pieces cannot be joined           │
///     Asking ────────────────────────────────────────────▶ One connection ──────────┐   │
///       │ │                                                                         │   │
///       │ │ begin(): large     join(): a range came back                            │   │
///       │ ├──────────▶ Two connections ──────────▶ All connections ─────────────────┤   │
///       │ │                   │                           ▲                         │   │
///       │ └───────────────────┼───────────────────────────┘                         │   │
///       │   begin(): large,   │ join(): no range, so the                            │   │
///       │   offers ranges     └─second worker retires───────────────────────────────┤   │
///       │                                                                           ▼   ▼
///       └──a flawed answer, none, or 416────────────────────────────────────────▶ Ending
///
/// end() leads to Ending, and its first reason counts: the file is whole, it changed on the server,
/// the disk failed, or no connection is receiving any more. A stop leads there too. run() then
/// waits for the workers and gives the Outcome.
///
/// Each worker, of which the first starts at Connecting:
///
///                 a share is free                 has a slot
///     ┌─▶ Waiting ───────────────▶ Connecting ───────────────▶ Requesting ◀─┐ next share
///     │     ▲                                                   │  │  │  └──┘
///     │     └────────no share left, or it gives its slot away───┘  │  │
///     │                                                   failure  │  │ no range
///     └──recover(): others are receiving── Backing off ◀───────────┘  ▼
///                                               └──no tries left──▶ Retired
///
/// Ending retires every worker.
class Transfer {
public:
    struct Outcome {
        std::optional<TransferFailure> failure; ///< Nothing if the file is ready to be checked.
        std::optional<Error> localError;        ///< Not the mirror's fault, and final.
        std::optional<Error> noRoom;            ///< For the size that this mirror claims.
        bool joined = false;                    ///< Some bytes came from an earlier try.
        bool sawTwoVersions = false;
        bool rangesMisbehaved = false; ///< The next try here should use one connection.
    };

    Transfer(const Artifact& artifact, QUrl url, PartialFile& partial, DownloadSettings settings)
        : artifact_(artifact), url_(std::move(url)), partial_(partial),
          settings_(std::move(settings)), total_(artifact.size) {}

    [[nodiscard]] Outcome run(const ByteProgress& progress, const std::stop_token& stop);

private:
    using Clock = WorkShares::Clock;
    using Lock = std::unique_lock<std::mutex>;

    /// What one thread knows.
    struct Worker {
        bool leads = false; ///< Its request is the first, which may run past its share.
        HttpRequest request;
        qint64 from = 0;
        WorkShares::Share* share = nullptr;
        bool answered = false;
        std::optional<TransferFailure> rejection;
        double bytesPerSecond = 0;
        int failures = 0; ///< In a row, without a byte.
        bool retired = false;
    };

    // transfer.cpp: the threads and their requests.
    [[nodiscard]] std::size_t connectionsWanted() const;
    void followWithHash(Lock& lock, const std::stop_token& stop);
    void work(bool leads);
    [[nodiscard]] bool waitForWork(const Worker& worker);
    [[nodiscard]] TransferResult<> useConnection(Worker& worker);
    [[nodiscard]] bool prepareRequest(Worker& worker);
    [[nodiscard]] TransferResult<> settle(Worker& worker,
                                          const TransferResult<HttpResponse>& reply);
    [[nodiscard]] bool recover(Worker& worker, TransferFailure failure);
    void end(std::optional<TransferFailure> failure);

    // transfer_replies.cpp: what the server sends. The mutex is held for all but the first.
    [[nodiscard]] bool receive(Worker& worker, const ConnectionSlot* slot,
                               const HttpResponse& response, QByteArrayView bytes);
    [[nodiscard]] std::optional<TransferFailure>
    flawIn(const Worker& worker, const HttpResponse& response, QByteArrayView bytes);
    [[nodiscard]] std::optional<TransferFailure> begin(Worker& worker,
                                                       const HttpResponse& response);
    [[nodiscard]] std::optional<TransferFailure> join(Worker& worker, const HttpResponse& response);
    [[nodiscard]] bool store(Worker& worker, const ConnectionSlot* slot, QByteArrayView bytes);
    [[nodiscard]] bool isWhole() const { return partial_.finished().prefix() == total_; }

    const Artifact& artifact_;
    const QUrl url_;
    PartialFile& partial_;
    const DownloadSettings settings_;
    std::stop_source ending_;

    std::mutex mutex_;
    std::condition_variable_any workersWake_;
    std::condition_variable_any hasherWakes_;
    std::optional<qint64> total_;
    WorkShares shares_;
    bool begun_ = false;
    bool isLarge_ = false;
    bool rangesWork_ = false;
    bool discards_ = false; ///< What was fetched is of no use.
    int workers_ = 0;
    qint64 hashed_ = 0;
    qint64 prefixAtStart_ = 0;
    Clock::time_point lastHeard_;
    Outcome outcome_;
};

/// Less than this is not worth a turn of the hashing thread.
inline constexpr qint64 bytesWorthHashing = 2LL << 20;

} // namespace gpuready
