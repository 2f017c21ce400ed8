// Tells whether two names are one file.
#pragma once

#include <QString>

#include <optional>

namespace gpuready {

/// Hard links are several names of one file, whose room is freed only with the last of them.
struct FileIdentity {
    std::pair<quint64, quint64> id; ///< The drive, and the file's number on it.
    qint64 names = 1;
    qint64 bytes = 0;
};

/// Of a symbolic link itself, not of what it points to. Nothing if the file cannot be reached.
[[nodiscard]] std::optional<FileIdentity> identityOfFile(const QString& path);

} // namespace gpuready
