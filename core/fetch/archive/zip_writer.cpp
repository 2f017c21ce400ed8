#include "core/fetch/archive/zip_writer.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"

#include <QBuffer>

#include <archive.h>
#include <archive_entry.h>

namespace gpuready {
namespace {

la_ssize_t writeToQtFile(archive* /*zip*/, void* file, const void* bytes, std::size_t count) {
    return static_cast<QFile*>(file)->write(static_cast<const char*>(bytes),
                                            static_cast<qint64>(count));
}

} // namespace

Result<ZipWriter> ZipWriter::create(const QString& path) {
    ZipWriter writer;
    writer.file_ = std::make_shared<QFile>(path);
    writer.archive_.reset(archive_write_new(), archive_write_free);
    archive* zip = writer.archive_.get();
    archive_write_set_format_zip(zip);
    archive_write_set_options(zip, "compression-level=0,hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(zip, 1);
    if (!writer.file_->open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        archive_write_open(zip, writer.file_.get(), nullptr, writeToQtFile, nullptr) !=
            ARCHIVE_OK) {
        return writeFailure(*writer.file_);
    }
    return writer;
}

Result<> ZipWriter::add(const QString& name, QByteArray contents) {
    QBuffer source(&contents);
    source.open(QIODevice::ReadOnly);
    return addFrom(name, source, false);
}

Result<> ZipWriter::addFile(const QString& name, const QString& path) {
    QFile source(path);
    if (!openWhenFree(source, QIODevice::ReadOnly)) {
        return fileInUse(path);
    }
    return addFrom(name, source, source.permissions().testFlag(QFile::ExeOwner));
}

Result<> ZipWriter::addFrom(const QString& name, QIODevice& source, bool isProgram) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_copy_pathname_w(entry.get(), name.toStdWString().c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), isProgram ? 0755 : 0644);
    archive_entry_set_size(entry.get(), source.size());
    bool isWritten = archive_write_header(archive_.get(), entry.get()) == ARCHIVE_OK;
    for (QByteArray block; isWritten && !(block = source.read(1 << 16)).isEmpty();) {
        isWritten = archive_write_data(archive_.get(), block.constData(),
                                       static_cast<std::size_t>(block.size())) == block.size();
    }
    if (!isWritten) {
        return writeFailure(*file_);
    }
    return {};
}

Result<> ZipWriter::finish() {
    if (archive_write_close(archive_.get()) != ARCHIVE_OK) {
        return writeFailure(*file_);
    }
    file_->close();
    return {};
}

} // namespace gpuready
