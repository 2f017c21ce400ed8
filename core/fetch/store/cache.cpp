#include "core/fetch/store/cache.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/platform/sha256.h"

#include <QDir>

namespace gpuready {
namespace {

/// Changes with any write to the file.
QByteArray stampOf(const QFileInfo& file) {
    return QByteArray::number(file.size()) + ' ' +
           QByteArray::number(file.lastModified().toMSecsSinceEpoch()) + ' ' +
           QByteArray::number(file.metadataChangeTime().toMSecsSinceEpoch()) + '\n';
}

} // namespace

QString Cache::entryPath(const QString& sha256, const QString& name) const {
    return folder_ + "/sha256/" + sha256 + '/' + name;
}

QString Cache::pinPath(const Artifact& artifact) const {
    return folder_ + "/pins/" + artifact.distinctName() + ".sha256";
}

QString Cache::notePath(const QString& sha256) const {
    return folder_ + "/unpacked/" + sha256;
}

QString Cache::incomingPath(const Artifact& artifact) const {
    return folder_ + "/incoming/" + artifact.distinctName();
}

QString Cache::expectedSha256(const Artifact& artifact) const {
    if (!artifact.sha256.isEmpty()) {
        return artifact.sha256;
    }
    const QString pinned = QString::fromLatin1(fileContents(pinPath(artifact))).trimmed();
    return isSha256(pinned) ? pinned : QString();
}

QStringList Cache::pathsOf(const std::vector<Artifact>& artifacts) const {
    QStringList paths;
    for (const Artifact& artifact : artifacts) {
        paths.append(pathOf(artifact));
    }
    return paths;
}

bool Cache::seemsToHold(const Artifact& artifact) const {
    const QString sha256 = expectedSha256(artifact);
    return !sha256.isEmpty() && QFileInfo::exists(entryPath(sha256, artifact.fileName));
}

std::optional<qint64> Cache::knownSizeOf(const Artifact& artifact) const {
    const QFileInfo entry(pathOf(artifact));
    const bool isUnchanged =
        entry.isFile() && fileContents(notePath(expectedSha256(artifact))) == stampOf(entry);
    return isUnchanged ? std::optional(entry.size()) : std::nullopt;
}

std::optional<StoredFile> Cache::find(const Artifact& artifact, const std::stop_token& stop) const {
    if (!seemsToHold(artifact)) {
        return std::nullopt;
    }
    const QString sha256 = expectedSha256(artifact);
    const QString path = entryPath(sha256, artifact.fileName);
    if (sha256OfFile(path, stop) == sha256) {
        return StoredFile{path, sha256};
    }
    if (!stop.stop_requested()) {
        logLine("damaged, so removed from the cache: " + nativePath(path));
        QFile::remove(path);
    }
    return std::nullopt;
}

Result<StoredFile> Cache::admit(const Artifact& artifact, const QString& sha256) const {
    const QString path = entryPath(sha256, artifact.fileName);
    if (artifact.sha256.isEmpty()) {
        TRY(writeFile(pinPath(artifact), sha256.toLatin1() + '\n'));
    }
    TRY(movePath(incomingPath(artifact), path));
    return StoredFile{path, sha256};
}

QString Cache::unpackedFolder(const Artifact& artifact) const {
    const QString id =
        artifact.sha256.isEmpty() ? sha256Of(artifact.distinctName().toUtf8()) : artifact.sha256;
    return unpackedFolders() + '/' + id.left(12);
}

void Cache::noteUnpacked(const StoredFile& file) const {
    // The note is neither synced nor checked: without it the file is only hashed again.
    QFile note(notePath(file.sha256));
    if (makeFolder(QFileInfo(note).path()) && note.open(QIODevice::WriteOnly)) {
        note.write(stampOf(QFileInfo(file.path)));
    }
}

void Cache::forget(const Artifact& artifact) const {
    QFile::remove(pathOf(artifact));
    QFile::remove(pinPath(artifact));
}

} // namespace gpuready
