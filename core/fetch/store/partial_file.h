// An unfinished download on the disk, which a later run can continue.
#pragma once

#include "core/base/artifact.h"
#include "core/base/error.h"
#include "core/fetch/store/byte_ranges.h"
#include "core/platform/sha256.h"

#include <QFile>

namespace gpuready {

/// An unfinished download: `<target>.part`, and `<target>.part.json` with the finished ranges.
/// One thread may hash while another writes; nothing else is thread-safe.
class PartialFile {
public:
    /// Where the bytes came from. It matters only when no hash can vouch for a join.
    struct Origin {
        QString url;
        QByteArray validator;
    };

    PartialFile(const QString& target, QString expectedSha256, HashFollower follower);

    /// Takes up what an earlier run left, if that was for the same file.
    [[nodiscard]] Result<> open();
    [[nodiscard]] Result<> write(qint64 at, QByteArrayView bytes);
    /// Drops every byte.
    void restart();
    /// Takes the hash up to that byte of the finished prefix, while the system still has the bytes
    /// in memory.
    [[nodiscard]] Result<> hashUpTo(qint64 end, const std::stop_token& stop);
    /// Only restart(), moveToTarget() or close() may follow.
    [[nodiscard]] Result<QString> finishHash(const std::stop_token& stop);
    [[nodiscard]] Result<> moveToTarget();
    /// Keeps what is worth continuing from, and nothing else.
    void close();

    [[nodiscard]] const ByteRanges& finished() const { return finished_; }
    [[nodiscard]] qint64 hashed() const { return hashed_; }
    [[nodiscard]] QString path() const { return file_.fileName(); }

    Origin origin;

private:
    [[nodiscard]] Result<> saveMap();
    [[nodiscard]] QString mapPath() const { return file_.fileName() + ".json"; }

    QString target_;
    QString expectedSha256_;
    QFile file_;
    ByteRanges finished_;
    qint64 bytesNotInMap_ = 0;
    QFile reader_;
    Sha256 hash_;
    HashFollower follower_;
    qint64 hashed_ = 0;
};

} // namespace gpuready
