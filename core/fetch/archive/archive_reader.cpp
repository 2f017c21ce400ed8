#include "core/fetch/archive/archive_reader.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/fetch/archive/archive_limits.h"

#include <archive.h>
#include <archive_entry.h>

namespace gpuready {
namespace {

constexpr qint64 blockBytes = 256LL * 1024;

QString entryPath(archive_entry* entry) {
    // On Windows, only the wide form holds a name that the system's code page cannot.
    const wchar_t* wide = archive_entry_pathname_w(entry);
    return wide != nullptr ? QString::fromWCharArray(wide)
                           : QString::fromUtf8(archive_entry_pathname(entry));
}

ArchiveEntry::Type entryType(archive_entry* entry) {
    if (archive_entry_hardlink(entry) != nullptr) {
        return ArchiveEntry::Type::Other;
    }
    switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
        return ArchiveEntry::Type::File;
    case AE_IFDIR:
        return ArchiveEntry::Type::Folder;
    case AE_IFLNK:
        return ArchiveEntry::Type::SymbolicLink;
    default:
        return ArchiveEntry::Type::Other;
    }
}

} // namespace

Result<ArchiveReader> ArchiveReader::open(const QString& path, std::stop_token stop) {
    ArchiveReader reader;
    // Qt opens it, because libarchive's own opening depends on the locale.
    reader.file_ = std::make_shared<QFile>(path);
    reader.archive_.reset(archive_read_new(), archive_read_free);
    reader.stop_ = std::move(stop);
    if (!openWhenFree(*reader.file_, QIODevice::ReadOnly)) {
        return reader.refuse(verbatim(reader.file_->errorString()));
    }
    reader.bytesAllowed_ = mostUnpackedBytes(reader.file_->size());
    archive* handle = reader.archive_.get();
    archive_read_support_format_zip_seekable(handle);
    archive_read_support_format_tar(handle);
    archive_read_support_filter_gzip(handle);
    archive_read_support_filter_xz(handle);
    if (archive_read_open_fd(handle, reader.file_->handle(), blockBytes) != ARCHIVE_OK) {
        return reader.damaged();
    }
    return reader;
}

Result<std::optional<ArchiveEntry>> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        return damaged();
    }
    // The declared size is counted before anything is written. read() counts any excess.
    bytesDeclared_ = std::max<qint64>(archive_entry_size(entry), 0);
    TRY(spend(bytesPerArchiveEntry));
    TRY(spend(bytesDeclared_));
    return ArchiveEntry{entryPath(entry),
                        entryType(entry),
                        QString::fromUtf8(archive_entry_symlink(entry)),
                        (archive_entry_perm(entry) & 0100U) != 0,
                        archive_entry_mtime(entry),
                        bytesDeclared_};
}

Result<> ArchiveReader::read(const std::function<Result<>(QByteArrayView)>& sink) {
    QByteArray buffer(blockBytes, Qt::Uninitialized);
    while (!stop_.stop_requested()) {
        const auto size = archive_read_data(archive_.get(), buffer.data(), blockBytes);
        if (size < 0) {
            return damaged();
        }
        if (size == 0) {
            return {};
        }
        const qint64 declared = std::min<qint64>(size, bytesDeclared_);
        bytesDeclared_ -= declared;
        TRY(spend(size - declared));
        TRY(sink({buffer.constData(), size}));
    }
    return cancelled();
}

Failed ArchiveReader::refuse(Message cause) const {
    return fail(Failure::Step, error_code::badArchive,
                msg("The archive %1 cannot be used.").with(nativePath(file_->fileName())),
                msg("Get it again, or try another mirror."), {std::move(cause)});
}

Failed ArchiveReader::refuse(const ArchiveEntry& unsafe) const {
    return refuse(msg("Its entry %1 is not safe to unpack.").with(unsafe.path));
}

Result<> ArchiveReader::spend(qint64 bytes) {
    if (bytes > bytesAllowed_) {
        return refuse(msg("It expands to more than %1 times its size.").with(mostExpansion));
    }
    bytesAllowed_ -= bytes;
    return {};
}

Failed ArchiveReader::damaged() const {
    return refuse(verbatim(QString::fromUtf8(archive_error_string(archive_.get()))));
}

} // namespace gpuready
