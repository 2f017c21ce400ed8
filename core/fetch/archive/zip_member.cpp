#include "core/fetch/archive/zip_member.h"

#include <QtEndian>

#include <archive.h>

#include <memory>

namespace gpuready {
namespace {

constexpr qint64 largestZipPart = 64LL << 20;
/// A header's name, extra field and comment are each at most this long.
constexpr qint64 longestZipField = 0xFFFF;

template <typename Number> qint64 zipNumber(const QByteArray& bytes, qsizetype at) {
    return qFromLittleEndian<Number>(bytes.constData() + at);
}

/// libarchive would read every entry's own header to list them, which is a request for each.
QByteArray centralDirectory(const RangeReader& read, qint64 size) {
    constexpr qint64 endRecordBytes = 22;
    const qint64 length = std::min(size, endRecordBytes + longestZipField);
    const QByteArray tail = read(size - length, length);
    const qsizetype end = tail.lastIndexOf("PK\5\6");
    if (end < 0 || end + endRecordBytes > tail.size()) {
        return {};
    }
    const qint64 bytes = zipNumber<quint32>(tail, end + 12);
    const qint64 start = zipNumber<quint32>(tail, end + 16);
    if (bytes == 0 || bytes > largestZipPart || start + bytes > size) {
        return {};
    }
    return read(start, bytes);
}

/// `bytes` starts at an entry's own header.
std::optional<QByteArray> unpackFirstEntry(const QByteArray& bytes) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_zip_streamable(reader.get());
    archive_entry* entry = nullptr;
    if (archive_read_open_memory(reader.get(), bytes.constData(),
                                 static_cast<std::size_t>(bytes.size())) != ARCHIVE_OK ||
        archive_read_next_header(reader.get(), &entry) < ARCHIVE_WARN) {
        return std::nullopt;
    }
    QByteArray contents;
    QByteArray block(1 << 16, Qt::Uninitialized);
    while (contents.size() < largestZipPart) {
        const auto count =
            archive_read_data(reader.get(), block.data(), static_cast<std::size_t>(block.size()));
        if (count < 0) {
            return std::nullopt;
        }
        if (count == 0) {
            return contents;
        }
        contents += block.first(count);
    }
    return std::nullopt;
}

} // namespace

std::optional<QByteArray> readZipMember(const RangeReader& read, qint64 size,
                                        const QRegularExpression& name) {
    constexpr qsizetype headerBytes = 46;
    const QByteArray directory = centralDirectory(read, size);
    for (qsizetype at = 0; at + headerBytes <= directory.size();) {
        const qint64 packedBytes = zipNumber<quint32>(directory, at + 20);
        const qint64 nameBytes = zipNumber<quint16>(directory, at + 28);
        const qint64 start = zipNumber<quint32>(directory, at + 42);
        if (QString::fromUtf8(directory.mid(at + headerBytes, nameBytes)).contains(name)) {
            if (packedBytes > largestZipPart || start >= size) {
                return std::nullopt;
            }
            const qint64 withHeader = packedBytes + headerBytes + nameBytes + longestZipField;
            return unpackFirstEntry(read(start, std::min(withHeader, size - start)));
        }
        at += headerBytes + nameBytes + zipNumber<quint16>(directory, at + 30) +
              zipNumber<quint16>(directory, at + 32);
    }
    return std::nullopt;
}

} // namespace gpuready
