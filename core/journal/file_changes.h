#pragma once

#include "core/journal/changes.h"

// Changes to small files. Such a file may be the user's and hold secrets, so the journal has only
// its hashes, and the old contents go to a private file beside the journals' folder.

namespace gpuready {

/// Like changeFile, for a file that only its owner may read.
[[nodiscard]] Result<> changePrivateFile(Journal& journal, const QString& path,
                                         const QByteArray& contents);
/// Undoing brings it back as a file that only its owner may read.
[[nodiscard]] Result<> removePrivateFile(Journal& journal, const QString& path);

/// Whether one of the runs in `journalFolder` gave the file the contents that it has now.
[[nodiscard]] bool isAsARunLeftIt(const QString& journalFolder, const QString& path);

/// For revertChange.
[[nodiscard]] Result<> revertFileChange(const QString& path, const Json& change, Reverted& report);

} // namespace gpuready
