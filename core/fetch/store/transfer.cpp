#include "core/fetch/store/transfer.h"

#include "core/base/log.h"
#include "core/base/threads.h"

#include <QThread>

namespace gpuready {
namespace {

constexpr std::chrono::milliseconds lookAgainAfter(100);

TransferResult<HttpResponse> readLocalFile(const QUrl& url, const BodySink& sink,
                                           const std::stop_token& stop) {
    QFile file(url.toLocalFile());
    HttpResponse response{.fileSize = file.size()};
    bool going = file.open(QIODevice::ReadOnly);
    while (going && !file.atEnd() && file.error() == QFile::NoError) {
        going = sink(response, file.read(1 << 20)) && !stop.stop_requested();
    }
    if (file.error() != QFile::NoError) {
        return tl::unexpected(TransferFailure{verbatim(file.errorString())});
    }
    return response;
}

} // namespace

Transfer::Outcome Transfer::run(const ByteProgress& progress, const std::stop_token& stop) {
    if (!artifact_.sha256.isEmpty() && total_ > 0 && isWhole() &&
        partial_.finished().end() == total_) {
        return {.joined = true};
    }
    const std::stop_callback passOnStop(stop, [this] { ending_.request_stop(); });
    std::vector<std::unique_ptr<QThread>> threads;
    qint64 reported = -1;
    Lock lock(mutex_);
    for (bool isLastRound = false; !isLastRound;) {
        isLastRound = ending_.stop_requested();
        while (!isLastRound && threads.size() < connectionsWanted()) {
            ++workers_;
            threads.emplace_back(QThread::create([this, leads = threads.empty()] { work(leads); }));
            threads.back()->start();
        }
        if (const qint64 done = partial_.finished().size(); begun_ && done != reported) {
            reported = done;
            lock.unlock();
            progress(done, total_);
            lock.lock();
        }
        followWithHash(lock, stop);
    }
    lock.unlock();
    for (const auto& thread : threads) {
        thread->wait();
    }
    if (discards_) {
        partial_.restart();
    }
    return outcome_;
}

/// A second connection finds out whether ranges work, if the first answer did not say.
std::size_t Transfer::connectionsWanted() const {
    const int most = rangesWork_ ? settings_.connections : std::min(settings_.connections, 2);
    return isLarge_ ? static_cast<std::size_t>(most) : 1;
}

void Transfer::followWithHash(Lock& lock, const std::stop_token& stop) {
    const auto unhashed = [&] { return begun_ ? partial_.finished().prefix() - hashed_ : 0; };
    hasherWakes_.wait_for(
        lock, ending_.get_token(), lookAgainAfter, [&, connections = connectionsWanted()] {
            return unhashed() >= bytesWorthHashing || connectionsWanted() != connections;
        });
    if (unhashed() == 0 || ending_.stop_requested()) {
        return;
    }
    const qint64 upTo = hashed_ + std::min(unhashed(), bytesWorthHashing);
    lock.unlock();
    const auto hashed = partial_.hashUpTo(upTo, stop);
    lock.lock();
    if (!hashed) {
        outcome_.localError = hashed.error();
        end({});
    }
    hashed_ = upTo;
    workersWake_.notify_all();
}

void Transfer::work(bool leads) {
    Worker worker{.leads = leads};
    while (!worker.retired && (worker.leads || waitForWork(worker))) {
        if (const auto used = useConnection(worker); !used && !recover(worker, used.error())) {
            break;
        }
    }
    const Lock lock(mutex_);
    if (--workers_ == 0) {
        end(TransferFailure{msg("The download ended early."), true});
    }
}

bool Transfer::waitForWork(const Worker& worker) {
    Lock lock(mutex_);
    const auto hasWork = [&] { return shares_.hasWork(worker.bytesPerSecond, Clock::now()); };
    while (!ending_.stop_requested() &&
           !workersWake_.wait_for(lock, ending_.get_token(), lookAgainAfter, hasWork)) {
    }
    return !ending_.stop_requested();
}

/// Makes requests on one connection until there is no work, or another file should have it.
TransferResult<> Transfer::useConnection(Worker& worker) {
    const std::stop_token stop = ending_.get_token();
    std::unique_ptr<ConnectionSlot> slot;
    const BodySink sink = [&](const HttpResponse& response, QByteArrayView bytes) {
        return receive(worker, slot.get(), response, bytes);
    };
    if (url_.isLocalFile()) {
        worker.retired = true;
        if (!prepareRequest(worker)) {
            return {};
        }
        return settle(worker, readLocalFile(url_, sink, stop));
    }
    auto taken = ConnectionSlot::take(url_, settings_.turn, longestRetryAfter, stop);
    if (!taken) {
        return tl::unexpected(taken.error());
    }
    slot = std::move(*taken);
    HttpConnection connection;
    while (prepareRequest(worker)) {
        auto settled = settle(worker, connection.get(worker.request, sink, stop));
        if (!settled) {
            slot->noteFailure(settled.error());
            return settled;
        }
        if (worker.retired || slot->shouldGiveWay()) {
            break;
        }
    }
    return {};
}

bool Transfer::prepareRequest(Worker& worker) {
    const Lock lock(mutex_);
    if (ending_.stop_requested()) {
        return false;
    }
    const bool hasHash = !artifact_.sha256.isEmpty();
    worker.answered = false;
    worker.rejection.reset();
    worker.request = {.url = url_, .stallTimeout = settings_.stallTimeout};
    if (worker.leads) {
        const bool canJoin = hasHash || (partial_.origin.url == shownUrl(url_) &&
                                         !partial_.origin.validator.isEmpty());
        const std::vector<ByteRange>& finished = partial_.finished().ranges();
        worker.from = canJoin && !url_.isLocalFile() ? partial_.finished().prefix() : 0;
        logLine("get " + shownUrl(url_) + " from byte " + QString::number(worker.from));
        if (worker.from > 0) {
            worker.request.range = QByteArray::number(worker.from) + '-';
        }
        const auto gapEnd = std::ranges::upper_bound(finished, worker.from, {}, &ByteRange::from);
        if (canJoin && !url_.isLocalFile() && gapEnd != finished.end()) {
            worker.request.range = rangeText({worker.from, gapEnd->from});
        }
    } else {
        worker.share = shares_.take(worker.bytesPerSecond, Clock::now());
        if (worker.share == nullptr) {
            return false;
        }
        worker.from = worker.share->from;
        worker.request.range = rangeText({worker.from, worker.share->to});
    }
    if (!hasHash && !worker.request.range.isEmpty()) {
        worker.request.ifRange = partial_.origin.validator;
    }
    return true;
}

/// Ends a request, and says whether the connection may go on.
TransferResult<> Transfer::settle(Worker& worker, const TransferResult<HttpResponse>& reply) {
    if (reply && !worker.answered) {
        std::ignore = receive(worker, nullptr, *reply, {});
    }
    const Lock lock(mutex_);
    const bool led = std::exchange(worker.leads, false);
    bool isShort = false;
    if (const WorkShares::Share* share = std::exchange(worker.share, nullptr)) {
        worker.bytesPerSecond = share->bytesPerSecond(Clock::now());
        if (share->next > share->from) {
            worker.failures = 0;
        }
        // A server may give less of a range than was asked for.
        isShort = share->left() > 0 && (share->next == share->from || !(reply && reply->isRange));
        shares_.release(*share);
        workersWake_.notify_all();
    }
    if (worker.rejection) {
        return tl::unexpected(*worker.rejection);
    }
    // 416: there is nothing after what we have, so it may be the whole file.
    const bool isPastTheEnd = !reply && reply.error().status == 416;
    if (isPastTheEnd && led && !worker.request.range.isEmpty()) {
        outcome_.joined = true;
        end({});
    } else if (!reply) {
        outcome_.rangesMisbehaved = outcome_.rangesMisbehaved || isPastTheEnd;
        return tl::unexpected(reply.error());
    } else if (!total_ || isWhole()) {
        end({});
    } else if (isShort && !worker.retired) {
        return tl::unexpected(TransferFailure{msg("The download ended early."), true});
    }
    return {};
}

/// One connection's failure ends the try only if no other is receiving. True to connect again.
bool Transfer::recover(Worker& worker, TransferFailure failure) {
    {
        const Lock lock(mutex_);
        if (!shares_.isAnyTaken() || Clock::now() - lastHeard_ > settings_.stallTimeout / 2) {
            // A refused piece may only mean too many connections. The next try's first will tell.
            if (begun_ && !failure.worthRetrying && !url_.isLocalFile()) {
                failure.worthRetrying = outcome_.rangesMisbehaved = true;
            }
            end(failure);
            return false;
        }
    }
    ++worker.failures;
    return failure.worthRetrying && worker.failures < settings_.triesWithoutProgress &&
           failure.retryAfter <= longestRetryAfter &&
           sleepFor(settings_.backOff(worker.failures, failure.retryAfter), ending_.get_token());
}

/// The first reason to end is the one that counts.
void Transfer::end(std::optional<TransferFailure> failure) {
    if (!ending_.stop_requested()) {
        outcome_.failure = std::move(failure);
        ending_.request_stop();
    }
}

} // namespace gpuready
