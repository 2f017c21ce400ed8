#include "core/fetch/archive/unpack.h"

#include "core/base/files/files.h"
#include "core/fetch/archive/archive_reader.h"
#include "core/fetch/archive/entry_paths.h"
#include "core/platform/system.h"

#include <QDir>
#include <QScopeGuard>

namespace gpuready {
namespace {

using EntryType = ArchiveEntry::Type;

/// Linux Pythons have links. They are made after every file, so nothing is written through one.
Result<> makeLinks(const ArchiveReader& reader, const std::vector<ArchiveEntry>& links,
                   const QDir& root) {
    const auto isInside = [inside = root.canonicalPath() + '/'](const QString& path) {
        return (QFileInfo(path).canonicalFilePath() + '/').startsWith(inside);
    };
    for (const ArchiveEntry& link : links) {
        const QString path = root.filePath(link.path);
        const QString folder = QFileInfo(path).path();
        if (hostOs == OsFamily::Windows || !isInside(nearestExistingPath(folder)) ||
            !root.mkpath(folder) || !QFile::link(link.linkTarget, path)) {
            return reader.refuse(link);
        }
    }
    // Targets are checked last, because a link may point at one that comes later.
    for (const ArchiveEntry& link : links) {
        if (!isInside(root.filePath(link.path))) {
            return reader.refuse(link);
        }
    }
    return {};
}

} // namespace

Result<> writeEntry(ArchiveReader& reader, const ArchiveEntry& entry, const QString& path) {
    TRY(makeFolder(QFileInfo(path).path()));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return writeFailure(file);
    }
    TRY(reader.read([&](QByteArrayView bytes) -> Result<> {
        if (file.write(bytes.data(), bytes.size()) != bytes.size()) {
            return writeFailure(file);
        }
        return {};
    }));
    if (entry.executable && hostOs == OsFamily::Linux) {
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup |
                            QFile::ExeOther);
    }
    return {};
}

Result<> unpackArchive(const QString& archive, const QString& target, const std::stop_token& stop) {
    ArchiveReader reader = TRY(ArchiveReader::open(archive, stop));
    QDir staging(target + ".unpacking");
    staging.removeRecursively();
    const auto cleanUp = qScopeGuard([&] { staging.removeRecursively(); });
    TRY(makeFolder(staging.path()));

    std::vector<ArchiveEntry> links;
    while (true) {
        const auto entry = TRY(reader.next());
        if (!entry) {
            break;
        }
        if (leavesFolder(entry->path) || isSpecialOnWindows(entry->path) ||
            entry->type == EntryType::Other) {
            return reader.refuse(*entry);
        }
        if (entry->type == EntryType::SymbolicLink) {
            links.push_back(*entry);
        } else if (entry->type == EntryType::Folder) {
            TRY(makeFolder(staging.filePath(entry->path)));
        } else {
            TRY(writeEntry(reader, *entry, staging.filePath(entry->path)));
        }
    }
    TRY(makeLinks(reader, links, staging));
    return movePath(staging.path(), target);
}

} // namespace gpuready
