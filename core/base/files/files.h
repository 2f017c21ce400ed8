// Paths, small files, folders and disk space, with errors that a user can act on.
#pragma once

#include "core/base/error.h"

#include <QFileDevice>

#include <stop_token>

namespace gpuready {

/// A path as this system's users write it. Inside the program, paths use "/".
[[nodiscard]] QString nativePath(const QString& path);
[[nodiscard]] QString absolutePath(const QString& path);
/// Starts with a drive letter or "\\server", whichever system we run on.
[[nodiscard]] bool isWindowsAbsolutePath(const QString& path);
/// `path` itself, or its closest parent that exists.
[[nodiscard]] QString nearestExistingPath(const QString& path);
[[nodiscard]] bool isEmptyFolder(const QString& path);
/// A file with several names counts each time. After a stop, it gives what it has counted.
[[nodiscard]] qint64 bytesUnder(const QString& folder, const std::stop_token& stop = {});

/// The whole file, or nothing if it cannot be read. For small files that the program wrote.
[[nodiscard]] QByteArray fileContents(const QString& path);
[[nodiscard]] Result<> makeFolder(const QString& path);
/// Replaces the file by a rename, so a reader sees the old or the new and never half.
[[nodiscard]] Result<> writeFile(const QString& path, const QByteArray& contents);
/// Moves a file or folder on one drive. A file replaces the one at `to`.
[[nodiscard]] Result<> movePath(const QString& from, const QString& to);
/// By its bytes, so that the copy has its new folder's permissions. It appears whole or not at all.
[[nodiscard]] Result<> copyContents(const QString& from, const QString& to);
/// A second name for the file. False where the drives do not allow that.
[[nodiscard]] bool makeHardLink(const QString& from, const QString& to);
/// A second name for the file, or a copy where the drives do not allow that.
[[nodiscard]] Result<> linkOrCopy(const QString& from, const QString& to);
[[nodiscard]] Failed writeFailure(const QFileDevice& file);
[[nodiscard]] Failed fileInUse(const QString& path);

/// Refuses, as bad input, a folder that cannot be made or written in. Leaves nothing behind.
[[nodiscard]] Result<> requireWritable(const QString& folder);
/// Nothing where the drive does not say.
[[nodiscard]] std::optional<qint64> freeBytes(const QString& path);
[[nodiscard]] bool onSameDrive(const QString& path, const QString& other);
[[nodiscard]] Result<> requireFreeSpace(const QString& path, qint64 neededBytes);

} // namespace gpuready
