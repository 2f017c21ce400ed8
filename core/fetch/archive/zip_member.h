// Reads one file of a zip archive without fetching the rest.
#pragma once

#include <QRegularExpression>

#include <functional>
#include <optional>

namespace gpuready {

/// Gives `length` bytes of a file from the offset `from`, or fewer if it cannot.
using RangeReader = std::function<QByteArray(qint64 from, qint64 length)>;

/// One small file of a zip archive of `size` bytes, in three reads, so that the archive may be on a
/// server. Nothing if no entry has such a name, or the archive is damaged or over 4 GB.
[[nodiscard]] std::optional<QByteArray> readZipMember(const RangeReader& read, qint64 size,
                                                      const QRegularExpression& name);

} // namespace gpuready
