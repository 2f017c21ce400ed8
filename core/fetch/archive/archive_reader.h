// Streams the entries of an archive, and refuses one that expands absurdly.
#pragma once

#include "core/base/error.h"

#include <QFile>

#include <functional>
#include <memory>
#include <stop_token>

struct archive;

namespace gpuready {

struct ArchiveEntry {
    enum class Type : std::uint8_t { File, Folder, SymbolicLink, Other };
    QString path;
    Type type = Type::Other;
    QString linkTarget;
    bool executable = false;
    qint64 modifiedSeconds = 0; ///< Since 1970.
    qint64 size = 0;            ///< As the archive declares it.
};

/// Streams the entries of a zip, tar.gz or tar.xz file.
class ArchiveReader {
public:
    [[nodiscard]] static Result<ArchiveReader> open(const QString& path, std::stop_token stop);

    /// Nothing after the last entry.
    [[nodiscard]] Result<std::optional<ArchiveEntry>> next();
    /// Hands the current entry's contents to `sink`, piece by piece.
    [[nodiscard]] Result<> read(const std::function<Result<>(QByteArrayView)>& sink);
    [[nodiscard]] Failed refuse(Message cause) const;
    [[nodiscard]] Failed refuse(const ArchiveEntry& unsafe) const;

private:
    ArchiveReader() = default;
    [[nodiscard]] Failed damaged() const;
    [[nodiscard]] Result<> spend(qint64 bytes);

    std::shared_ptr<QFile> file_; // Before archive_, which reads from it until it is freed.
    std::shared_ptr<archive> archive_;
    std::stop_token stop_;
    qint64 bytesAllowed_ = 0;
    qint64 bytesDeclared_ = 0; ///< Of the current entry, and not yet read.
};

} // namespace gpuready
