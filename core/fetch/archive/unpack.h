// Unpacks an archive into a new folder.
#pragma once

#include "core/fetch/archive/archive_reader.h"

#include <stop_token>

namespace gpuready {

/// Unpacks an archive as the new folder `target`, which appears whole or not at all. An entry
/// that would land outside it refuses the archive.
[[nodiscard]] Result<> unpackArchive(const QString& archive, const QString& target,
                                     const std::stop_token& stop);

/// Writes the reader's current entry as the file `path`.
[[nodiscard]] Result<> writeEntry(ArchiveReader& reader, const ArchiveEntry& entry,
                                  const QString& path);

} // namespace gpuready
