#include "core/platform/sha256.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"

#include <QFile>

namespace gpuready {

QString sha256Of(QByteArrayView bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finishHex();
}

bool hashFrom(QIODevice& device, qint64 count, Sha256& hash, const std::stop_token& stop,
              const HashFollower& follower) {
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    while (count > 0 && !stop.stop_requested()) {
        const qint64 read = device.read(buffer.data(), std::min<qint64>(count, buffer.size()));
        if (read <= 0) {
            return false;
        }
        hash.add({buffer.constData(), read});
        if (follower) {
            follower(device.pos() - read, {buffer.constData(), read});
        }
        count -= read;
    }
    return count == 0;
}

Result<QString> sha256OfFile(const QString& path, const std::stop_token& stop) {
    QFile file(path);
    Sha256 hash;
    if (openWhenFree(file, QIODevice::ReadOnly) && hashFrom(file, file.size(), hash, stop)) {
        return hash.finishHex();
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    return fail(
        Failure::Step, error_code::readFailed, msg("%1 could not be read.").with(nativePath(path)),
        msg("Check that it exists and that you may read it."), {verbatim(file.errorString())});
}

} // namespace gpuready
