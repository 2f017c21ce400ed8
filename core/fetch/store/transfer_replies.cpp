#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/fetch/store/transfer.h"

#include <QFileInfo>

#include <limits>

namespace gpuready {
namespace {

/// Receiving waits when it is this far ahead, so that the hash never has to go to the disk.
constexpr qint64 longestHashLag = 128LL << 20;
constexpr qint64 piecesInALargeFile = 4;

TransferFailure changedOnTheServer() {
    return {msg("The file changed on the server while it was being downloaded."), true};
}

} // namespace

bool Transfer::receive(Worker& worker, const ConnectionSlot* slot, const HttpResponse& response,
                       QByteArrayView bytes) {
    Lock lock(mutex_);
    if (!std::exchange(worker.answered, true) && !ending_.stop_requested()) {
        worker.rejection = flawIn(worker, response, bytes);
        if (!worker.rejection) {
            worker.rejection = worker.leads ? begin(worker, response) : join(worker, response);
        }
        hasherWakes_.notify_all();
        if (worker.rejection || (!worker.leads && !response.isRange)) {
            return false;
        }
    }
    workersWake_.wait(lock, ending_.get_token(), [&] {
        return partial_.finished().prefix() - std::max(hashed_, prefixAtStart_) < longestHashLag;
    });
    return !ending_.stop_requested() && store(worker, slot, bytes);
}

std::optional<TransferFailure> Transfer::flawIn(const Worker& worker, const HttpResponse& response,
                                                QByteArrayView bytes) {
    if (isWebPage(response, bytes) && !artifact_.fileName.contains(".htm")) {
        return TransferFailure{msg("It sent a web page in place of the file. If this network has "
                                   "a sign-in page, open it in a browser first.")};
    }
    if (artifact_.size && response.fileSize && artifact_.size != response.fileSize) {
        return TransferFailure{msg("Its copy has %1 bytes where %2 were expected.")
                                   .with(*response.fileSize, *artifact_.size)};
    }
    if (response.isRange && response.firstByte != worker.from) {
        return TransferFailure{msg("It sent the wrong part of the file.")};
    }
    // Many servers ignore If-Range, so the validators are compared here too.
    const bool isOtherVersion = (begun_ || !worker.request.ifRange.isEmpty()) &&
                                !response.validator.isEmpty() &&
                                response.validator != partial_.origin.validator;
    if (isOtherVersion && (begun_ || response.isRange)) {
        // The file changed, or two servers behind one name label it differently. A hash can tell.
        outcome_.sawTwoVersions = true;
        if (artifact_.sha256.isEmpty()) {
            discards_ = outcome_.rangesMisbehaved = true;
            end(changedOnTheServer());
            return changedOnTheServer();
        }
    }
    return std::nullopt;
}

/// What we already have is dropped only now that the answer looks like the file.
std::optional<TransferFailure> Transfer::begin(Worker& worker, const HttpResponse& response) {
    const auto total = artifact_.size ? artifact_.size : response.fileSize;
    if (const auto room = requireFreeSpace(QFileInfo(partial_.path()).path(),
                                           total.value_or(0) - partial_.finished().size());
        !room) {
        outcome_.noRoom = room.error();
        return TransferFailure{room.error().message};
    }
    if (!response.isRange || worker.request.range.isEmpty()) {
        partial_.restart();
    } else if (total && partial_.finished().end() > *total) {
        discards_ = true;
        return changedOnTheServer();
    }
    const ByteRanges& finished = partial_.finished();
    outcome_.joined = finished.size() > 0;
    partial_.origin = {shownUrl(url_), response.validator};
    total_ = total;
    hashed_ = partial_.hashed();
    prefixAtStart_ = finished.prefix();
    const qint64 size = total.value_or(std::numeric_limits<qint64>::max());
    shares_ = {finished.missingOf(size), settings_.smallestPiece, settings_.connections};
    worker.share = shares_.take(0, Clock::now());

    const bool ignoredRange = !response.isRange && !worker.request.range.isEmpty();
    const bool canJoin = !artifact_.sha256.isEmpty() || !response.validator.isEmpty();
    rangesWork_ = response.isRange || response.offersRanges;
    outcome_.rangesMisbehaved = ignoredRange;
    isLarge_ = total && canJoin && !ignoredRange && !url_.isLocalFile() &&
               size - finished.size() >= piecesInALargeFile * settings_.smallestPiece;
    begun_ = true;
    return std::nullopt;
}

std::optional<TransferFailure> Transfer::join(Worker& worker, const HttpResponse& response) {
    if (total_ && response.fileSize && response.fileSize != total_) {
        // One of the two sizes is a lie. The next try asks again, and the hash has the last word.
        outcome_.rangesMisbehaved = true;
        end(changedOnTheServer());
        return changedOnTheServer();
    }
    rangesWork_ = response.isRange;
    if (!response.isRange) {
        outcome_.rangesMisbehaved = worker.retired = true;
    }
    return std::nullopt;
}

/// False once the request has nothing more to bring.
bool Transfer::store(Worker& worker, const ConnectionSlot* slot, QByteArrayView bytes) {
    if (worker.share == nullptr) {
        return false;
    }
    WorkShares::Share& share = *worker.share;
    lastHeard_ = share.lastHeard = Clock::now();
    if (total_ && share.next + bytes.size() > *total_) {
        discards_ = true;
        end(TransferFailure{msg("It sent more than the whole file.")});
        return false;
    }
    while (!bytes.isEmpty()) {
        if (share.left() == 0) {
            const bool givesWay = isLarge_ && rangesWork_ && slot->shouldGiveWay();
            if (!worker.leads || givesWay || !shares_.extend(share)) {
                return false;
            }
        }
        const qint64 count = std::min<qint64>(bytes.size(), share.left());
        if (const auto written = partial_.write(share.next, bytes.first(count)); !written) {
            outcome_.localError = written.error();
            end({});
            return false;
        }
        share.next += count;
        bytes = bytes.sliced(count);
    }
    if (isWhole()) {
        end({});
    } else if (partial_.finished().prefix() - hashed_ >= bytesWorthHashing) {
        hasherWakes_.notify_all();
    }
    return true;
}

} // namespace gpuready
