#include "core/base/events.h"

namespace gpuready {

Message transferMessage(const TransferProgress& transfer) {
    const QString done = sizeText(transfer.doneBytes);
    const QString rate = sizeText(transfer.bytesPerSecond);
    if (transfer.doneBytes == transfer.totalBytes) {
        return msg("Downloaded %1").with(done);
    }
    if (!transfer.totalBytes) {
        return msg("%1 at %2/s").with(done, rate);
    }
    if (!transfer.timeLeft) {
        return msg("%1 of %2").with(done, sizeText(*transfer.totalBytes));
    }
    const qint64 seconds = transfer.timeLeft->count();
    const QString total = sizeText(*transfer.totalBytes);
    if (seconds < 90) {
        return msg("%1 of %2 at %3/s, %4 s left").with(done, total, rate, seconds);
    }
    return msg("%1 of %2 at %3/s, %4 min left").with(done, total, rate, (seconds + 30) / 60);
}

} // namespace gpuready
