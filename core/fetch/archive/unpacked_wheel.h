// Unpacks a wheel into the cache while it arrives, and finds such a copy again.
#pragma once

#include "core/base/error.h"
#include "core/fetch/archive/zip_stream.h"

#include <optional>
#include <stop_token>

namespace gpuready {

/// A wheel's files in `folder`. Their list, `<folder>.json`, is written only once the wheel has
/// passed its check, and a folder without a list is never used.
struct UnpackedWheel {
    QString folder;
    QDateTime stamp;             ///< The date of every file, so that a later write shows.
    QMap<QString, qint64> files; ///< Path → size.

    /// Nothing unless it is of the wheel with that hash, and no file is gone or changed. Large
    /// libraries are shared with environments, and so is any damage to them.
    [[nodiscard]] static std::optional<UnpackedWheel> find(const QString& folder,
                                                           const QString& sha256);
    [[nodiscard]] QString pathOf(const QString& file) const { return folder + '/' + file; }
};

/// What it has written goes with it, unless finish() succeeded.
class WheelUnpacker {
public:
    explicit WheelUnpacker(QString folder) : wheel_{std::move(folder)} {}
    ~WheelUnpacker();
    Q_DISABLE_COPY_MOVE(WheelUnpacker)

    /// The wheel's bytes in order. Those at 0 start it afresh.
    void add(qint64 at, QByteArrayView bytes);
    /// `wheel` is the whole, checked file. It is read unless add() has had all of it.
    [[nodiscard]] Result<UnpackedWheel> finish(const QString& wheel, const QString& sha256,
                                               const std::stop_token& stop);

private:
    void startAfresh();
    void addFile(const QString& wheel, const std::stop_token& stop);
    [[nodiscard]] Result<> unpackSlowly(const QString& wheel, const std::stop_token& stop);

    UnpackedWheel wheel_;
    std::unique_ptr<ZipStream> stream_;
    bool isFinished_ = false;
};

/// The folders in `parent` that a killed run had half unpacked, which can be gigabytes.
void removeUnfinishedUnpacking(const QString& parent);

} // namespace gpuready
