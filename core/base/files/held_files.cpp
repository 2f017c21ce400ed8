#include "core/base/files/held_files.h"

#include "core/base/files/files.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <algorithm>

namespace gpuready {

bool keepTrying(const std::function<bool()>& attempt, std::chrono::seconds patience) {
    const QDeadlineTimer deadline(patience);
    for (unsigned long wait = 50; !deadline.hasExpired(); wait = std::min(2 * wait, 1600UL)) {
        if (attempt()) {
            return true;
        }
        QThread::msleep(wait);
    }
    return attempt();
}

bool openWhenFree(QFile& file, QIODevice::OpenMode mode) {
    // Qt keeps only the error's text. On Linux, no failure to open has this number.
    constexpr int sharingViolation = 32;
    keepTrying(
        [&] { return file.open(mode) || file.errorString() != qt_error_string(sharingViolation); });
    return file.isOpen();
}

Result<> removeWhenFree(const QString& path) {
    if (!keepTrying([&] { return QFile::remove(path) || !QFileInfo::exists(path); })) {
        return fileInUse(path);
    }
    return {};
}

} // namespace gpuready
