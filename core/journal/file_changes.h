// Journalled changes to small files, and undoing them.
#pragma once

#include "core/journal/changes.h"

// A small file may be the user's and hold secrets, so the journal has only its hashes, and the old
// contents go to a private file beside the journals' folder.

namespace gpuready {

struct FileChange {
    QString path;
    Json oldState; ///< The file's hash, or null if it was absent.
    Json newState;
    QString backup; ///< The private file that has the old contents.
    bool isPrivate = false;
    /// Only a record of release 0.1.0 has the contents themselves.
    std::optional<QByteArray> oldContents;
    std::optional<QByteArray> newContents;
};

/// Oldest first.
[[nodiscard]] std::vector<FileChange> fileChangesOf(const Journal& journal);

/// Like changeFile, for a file that only its owner may read.
[[nodiscard]] Result<> changePrivateFile(Journal& journal, const QString& path,
                                         const QByteArray& contents);
/// Undoing brings it back as a file that only its owner may read.
[[nodiscard]] Result<> removePrivateFile(Journal& journal, const QString& path);

/// Whether one of the runs in `journalFolder` gave the file the contents that it has now.
[[nodiscard]] bool isAsARunLeftIt(const QString& journalFolder, const QString& path);

/// For revertChange.
[[nodiscard]] Result<> revertFileChange(const QString& path, const Json& record, Reverted& report);

} // namespace gpuready
