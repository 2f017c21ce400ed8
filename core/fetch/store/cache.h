// Keeps checked downloads by their hash.
#pragma once

#include "core/base/artifact.h"
#include "core/base/error.h"
#include "core/fetch/archive/unpacked_wheel.h"

#include <QDateTime>

#include <stop_token>

namespace gpuready {

struct StoredFile {
    QString path;
    QString sha256;
    std::shared_ptr<const UnpackedWheel> unpacked; ///< Only if it was wanted so.
};

/// Downloads, kept as sha256/<hash>/<name>. A file with no published hash is pinned by name to the
/// hash it had when it first came.
class Cache {
public:
    explicit Cache(QString folder) : folder_(std::move(folder)) {}

    /// Without reading the file.
    [[nodiscard]] bool seemsToHold(const Artifact& artifact) const;
    /// Where it is if seemsToHold says so.
    [[nodiscard]] QString pathOf(const Artifact& artifact) const {
        return entryPath(expectedSha256(artifact), artifact.fileName);
    }
    [[nodiscard]] QStringList pathsOf(const std::vector<Artifact>& artifacts) const;
    /// The size of an entry that is unchanged since it was checked and unpacked.
    [[nodiscard]] std::optional<qint64> knownSizeOf(const Artifact& artifact) const;
    /// A damaged entry is removed.
    [[nodiscard]] std::optional<StoredFile> find(const Artifact& artifact,
                                                 const std::stop_token& stop) const;
    /// The published hash, else the pinned one, else nothing.
    [[nodiscard]] QString expectedSha256(const Artifact& artifact) const;
    /// Where to download it to.
    [[nodiscard]] QString incomingPath(const Artifact& artifact) const;
    /// Moves a checked download from its incoming path into the cache.
    [[nodiscard]] Result<StoredFile> admit(const Artifact& artifact, const QString& sha256) const;
    /// Where to unpack it to. The name is short, since a wheel's own long paths come after it.
    [[nodiscard]] QString unpackedFolder(const Artifact& artifact) const;
    [[nodiscard]] QString unpackedFolders() const { return folder_ + "/wheels"; }
    /// Notes that it has been checked, so that it need not be read for its unpacked copy to be
    /// used.
    void noteUnpacked(const StoredFile& file) const;
    /// Drops a file that turned out to be bad, and its pin.
    void forget(const Artifact& artifact) const;

private:
    [[nodiscard]] QString entryPath(const QString& sha256, const QString& name) const;
    [[nodiscard]] QString pinPath(const Artifact& artifact) const;
    [[nodiscard]] QString notePath(const QString& sha256) const;

    QString folder_;
};

} // namespace gpuready
