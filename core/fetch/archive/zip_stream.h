// Unpacks a zip file from its bytes as they come, without its list of entries.
#pragma once

#include <QDateTime>
#include <QFile>
#include <QMap>
#include <QSet>

#include <memory>

struct inflate_state; // NOLINT(readability-identifier-naming): ISA-L names it.

namespace gpuready {

/// It reads only what wheels are nearly always made of: stored or deflated entries whose own
/// headers give their sizes. At anything else, or anything unsafe, it gives up and says no more,
/// since ArchiveReader can read the whole file later. libarchive's inflating is slower than a fast
/// connection, so this uses ISA-L's.
class ZipStream {
public:
    /// `folder` must not have any of the files yet. Each is given the date `stamp`.
    ZipStream(QString folder, QDateTime stamp);
    ~ZipStream();
    Q_DISABLE_COPY_MOVE(ZipStream)

    void add(QByteArrayView bytes);

    /// Every entry has been written.
    [[nodiscard]] bool isWhole() const { return state_ == State::Whole; }
    [[nodiscard]] qint64 bytesAdded() const { return bytesAdded_; }
    /// Path → size.
    [[nodiscard]] const QMap<QString, qint64>& files() const { return files_; }

private:
    enum class State : std::uint8_t { Header, Contents, Whole, GivenUp };
    struct Entry {
        bool isDeflated = false;
        qint64 packedLeft = 0;
        qint64 unpackedLeft = 0;
        quint32 wantedCrc = 0;
        quint32 crc = 0;
    };

    // Each takes what it uses from the start of `bytes`.
    [[nodiscard]] State readHeader(QByteArrayView& bytes);
    [[nodiscard]] State readContents(QByteArrayView& bytes);

    [[nodiscard]] State beginEntry();
    [[nodiscard]] State endEntry();
    [[nodiscard]] bool openFile(const QString& path);
    [[nodiscard]] bool inflate(QByteArrayView packed);
    [[nodiscard]] bool write(QByteArrayView bytes);

    QString folder_;
    QDateTime stamp_;
    State state_ = State::Header;
    qint64 bytesAdded_ = 0;
    qint64 bytesWritten_ = 0;
    QByteArray header_;
    Entry entry_;
    QFile file_;
    QMap<QString, qint64> files_;
    QSet<QString> foldersMade_;
    std::unique_ptr<inflate_state> inflater_;
    QByteArray inflated_;
};

} // namespace gpuready
