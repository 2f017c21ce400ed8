#include "core/fetch/archive/zip_stream.h"

#include "core/fetch/archive/archive_limits.h"
#include "core/fetch/archive/entry_paths.h"

#include <QDir>
#include <QtEndian>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>

namespace gpuready {
namespace {

/// Offsets in an entry's own header, from section 4.3.7 of PKWARE's APPNOTE.
namespace local_header {
constexpr qsizetype flags = 6;
constexpr qsizetype method = 8;
constexpr qsizetype crc = 14;
constexpr qsizetype packedSize = 18;
constexpr qsizetype unpackedSize = 22;
constexpr qsizetype nameLength = 26;
constexpr qsizetype extraLength = 28;
constexpr qsizetype name = 30;
} // namespace local_header

constexpr quint16 encryptedOrSizedLater = 0b1001;
constexpr quint16 storedMethod = 0;
constexpr quint16 deflatedMethod = 8;
constexpr qint64 sizeIsInZip64Field = 0xFFFFFFFF;
constexpr qsizetype inflatedBlockBytes = 512 * 1024L;

template <typename Number> Number headerNumber(QByteArrayView bytes, qsizetype at) {
    return qFromLittleEndian<Number>(bytes.constData() + at);
}

/// As far as the bytes so far can tell.
qsizetype wholeHeaderLength(const QByteArray& header) {
    if (header.size() < local_header::name) {
        return local_header::name;
    }
    return local_header::name + headerNumber<quint16>(header, local_header::nameLength) +
           headerNumber<quint16>(header, local_header::extraLength);
}

/// The unpacked and the packed size. Negative if the extra fields do not have them.
std::pair<qint64, qint64> zip64Sizes(QByteArrayView fields) {
    constexpr quint16 zip64Id = 1;
    while (fields.size() >= 20) {
        const qsizetype length = headerNumber<quint16>(fields, 2);
        if (headerNumber<quint16>(fields, 0) == zip64Id && length >= 16) {
            return {headerNumber<qint64>(fields, 4), headerNumber<qint64>(fields, 12)};
        }
        fields = fields.sliced(std::min(4 + length, fields.size()));
    }
    return {-1, -1};
}

/// ISA-L takes unsigned bytes, and does not mark its input as constant.
std::uint8_t* unsignedBytes(QByteArrayView bytes) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast,cppcoreguidelines-pro-type-reinterpret-cast)
    return reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.constData()));
}

} // namespace

ZipStream::ZipStream(QString folder, QDateTime stamp)
    : folder_(std::move(folder)), stamp_(std::move(stamp)),
      inflater_(std::make_unique<inflate_state>()),
      inflated_(inflatedBlockBytes, Qt::Uninitialized) {}

ZipStream::~ZipStream() = default;

void ZipStream::add(QByteArrayView bytes) {
    bytesAdded_ += bytes.size();
    while (!bytes.isEmpty() && (state_ == State::Header || state_ == State::Contents)) {
        state_ = state_ == State::Header ? readHeader(bytes) : readContents(bytes);
    }
}

ZipStream::State ZipStream::readHeader(QByteArrayView& bytes) {
    const qsizetype count = std::min(bytes.size(), wholeHeaderLength(header_) - header_.size());
    header_.append(bytes.first(count));
    bytes = bytes.sliced(count);
    if (header_.size() >= 4 && !header_.startsWith("PK\3\4")) {
        return header_.startsWith("PK\1\2") ? State::Whole : State::GivenUp;
    }
    return header_.size() < wholeHeaderLength(header_) ? State::Header : beginEntry();
}

ZipStream::State ZipStream::beginEntry() {
    const QByteArray header = std::exchange(header_, {});
    const auto method = headerNumber<quint16>(header, local_header::method);
    const qsizetype nameLength = headerNumber<quint16>(header, local_header::nameLength);
    entry_ = {.isDeflated = method == deflatedMethod,
              .packedLeft = headerNumber<quint32>(header, local_header::packedSize),
              .unpackedLeft = headerNumber<quint32>(header, local_header::unpackedSize),
              .wantedCrc = headerNumber<quint32>(header, local_header::crc)};
    if (entry_.packedLeft == sizeIsInZip64Field || entry_.unpackedLeft == sizeIsInZip64Field) {
        std::tie(entry_.unpackedLeft, entry_.packedLeft) =
            zip64Sizes(QByteArrayView(header).sliced(local_header::name + nameLength));
    }
    const QString path = QString::fromUtf8(header.mid(local_header::name, nameLength));
    bytesWritten_ += bytesPerArchiveEntry;
    if ((headerNumber<quint16>(header, local_header::flags) & encryptedOrSizedLater) != 0 ||
        (method != storedMethod && method != deflatedMethod) || entry_.packedLeft < 0 ||
        entry_.unpackedLeft < 0 || bytesWritten_ > mostUnpackedBytes(bytesAdded_) ||
        isUnsafeInWheel(path) || (!path.endsWith('/') && !openFile(path))) {
        return State::GivenUp;
    }
    if (entry_.isDeflated) {
        isal_inflate_init(inflater_.get());
    }
    return entry_.packedLeft == 0 ? endEntry() : State::Contents;
}

bool ZipStream::openFile(const QString& path) {
    const QString place = folder_ + '/' + path;
    if (const QString parent = place.left(place.lastIndexOf('/')); !foldersMade_.contains(parent)) {
        foldersMade_.insert(parent);
        QDir().mkpath(parent);
    }
    files_[path] = entry_.unpackedLeft;
    file_.setFileName(place);
    return file_.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
}

ZipStream::State ZipStream::readContents(QByteArrayView& bytes) {
    const QByteArrayView packed = bytes.first(std::min<qint64>(bytes.size(), entry_.packedLeft));
    bytes = bytes.sliced(packed.size());
    entry_.packedLeft -= packed.size();
    if (!(entry_.isDeflated ? inflate(packed) : write(packed))) {
        return State::GivenUp;
    }
    return entry_.packedLeft == 0 ? endEntry() : State::Contents;
}

bool ZipStream::inflate(QByteArrayView packed) {
    inflate_state& state = *inflater_;
    state.next_in = unsignedBytes(packed);
    state.avail_in = static_cast<std::uint32_t>(packed.size());
    for (bool hasMore = true; hasMore && state.block_state != ISAL_BLOCK_FINISH;) {
        state.next_out = unsignedBytes(inflated_);
        state.avail_out = static_cast<std::uint32_t>(inflated_.size());
        const std::uint32_t before = state.avail_in;
        if (isal_inflate(&state) != ISAL_DECOMP_OK ||
            !write(QByteArrayView(inflated_).chopped(state.avail_out))) {
            return false;
        }
        hasMore = state.avail_out == 0 || (state.avail_in > 0 && state.avail_in < before);
    }
    return true;
}

bool ZipStream::write(QByteArrayView bytes) {
    entry_.unpackedLeft -= bytes.size();
    bytesWritten_ += bytes.size();
    if (entry_.unpackedLeft < 0 || bytesWritten_ > mostUnpackedBytes(bytesAdded_)) {
        return false;
    }
    entry_.crc =
        crc32_gzip_refl(entry_.crc, unsignedBytes(bytes), static_cast<std::uint64_t>(bytes.size()));
    return bytes.isEmpty() ||
           (file_.isOpen() && file_.write(bytes.constData(), bytes.size()) == bytes.size());
}

ZipStream::State ZipStream::endEntry() {
    if (file_.isOpen()) {
        file_.setFileTime(stamp_, QFile::FileModificationTime);
        file_.close();
    }
    const bool isRight = entry_.unpackedLeft == 0 && entry_.crc == entry_.wantedCrc;
    return isRight ? State::Header : State::GivenUp;
}

} // namespace gpuready
