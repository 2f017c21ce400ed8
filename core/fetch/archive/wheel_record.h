// Reads a wheel's RECORD, and checks a wheel's files against it.
#pragma once

#include "core/base/error.h"
#include "core/fetch/archive/archive_reader.h"

#include <stop_token>

namespace gpuready {

struct RecordRow {
    QString path;    ///< As it was recorded, but with "/".
    QString hash;    ///< "algorithm=digest", without padding. Empty where it was not recorded.
    qint64 size = 0; ///< 0 where it was not recorded.

    /// In hexadecimal. Empty unless the hash is a SHA-256.
    [[nodiscard]] QString sha256() const;
};

/// The rows of a RECORD, whether it is in a wheel or installed.
[[nodiscard]] std::vector<RecordRow> parseRecord(const QByteArray& record);

[[nodiscard]] QByteArray recordLine(const RecordRow& row);

/// Nothing after the last entry. Refuses a wheel with a link or a path that leaves its folder,
/// whatever uv or pip would make of it.
[[nodiscard]] Result<std::optional<ArchiveEntry>> nextInWheel(ArchiveReader& reader);

/// Checks every file in a wheel against the wheel's own RECORD. That shows it arrived whole, though
/// not who made it, and is the check for a wheel whose hash is not published.
[[nodiscard]] Result<> checkWheelRecord(const QString& wheel, const std::stop_token& stop);

} // namespace gpuready
