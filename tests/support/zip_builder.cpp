#include "tests/support/zip_builder.h"

#include <QDataStream>
#include <QIODevice>

namespace gpuready {
namespace {

/// Bit by bit, so that it owes nothing to the library under test.
quint32 crcOf(const QByteArray& bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    return ~crc;
}

template <typename... Numbers> QByteArray littleEndian(Numbers... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

} // namespace

QByteArray zipOf(const QList<ZipFileEntry>& entries) {
    constexpr quint16 none = 0;
    constexpr quint16 utf8Names = 0x800;
    QByteArray zip;
    QByteArray directory;
    quint16 listed = 0;
    for (const ZipFileEntry& entry : entries) {
        const bool isDeflated = entry.isDeflated && !entry.contents.isEmpty();
        // Qt's length and zlib's header come before the deflated bytes, and a checksum after.
        const QByteArray packed =
            isDeflated ? qCompress(entry.contents).mid(6).chopped(4) : entry.contents;
        const QByteArray start =
            littleEndian(quint16{20}, utf8Names, static_cast<quint16>(isDeflated ? 8 : 0), none,
                         quint16{33}, crcOf(entry.contents));
        const QByteArray sizes = littleEndian(static_cast<quint32>(packed.size()),
                                              static_cast<quint32>(entry.contents.size()));
        const auto nameLength = static_cast<quint16>(entry.name.size());
        if (entry.isListed) {
            directory += "PK\1\2" + littleEndian(quint16{20}) + start + sizes +
                         littleEndian(nameLength, none, none, none, none, quint32{0},
                                      static_cast<quint32>(zip.size())) +
                         entry.name;
            ++listed;
        }
        QByteArray extra;
        if (entry.isZip64) {
            extra = littleEndian(quint16{1}, quint16{16}, qint64{entry.contents.size()},
                                 qint64{packed.size()});
        }
        zip += "PK\3\4" + start + (entry.isZip64 ? QByteArray(8, '\xff') : sizes) +
               littleEndian(nameLength, static_cast<quint16>(extra.size())) + entry.name + extra +
               packed;
    }
    return zip + directory + "PK\5\6" +
           littleEndian(none, none, listed, listed, static_cast<quint32>(directory.size()),
                        static_cast<quint32>(zip.size()), none);
}

} // namespace gpuready
