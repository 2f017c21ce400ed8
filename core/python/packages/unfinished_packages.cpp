#include "core/python/packages/unfinished_packages.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/model/project/requirement.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/wheel_places.h"

#include <QDirIterator>
#include <QSet>

namespace gpuready {
namespace {

constexpr const char* uvTemporaryName = ".tmp??????";

/// The file is the whole of the reader's current entry, or the start of it.
bool isCopyOfEntry(const QString& path, ArchiveReader& reader) {
    QFile file(path);
    bool isSame = file.open(QIODevice::ReadOnly);
    const auto read = reader.read([&](QByteArrayView bytes) {
        isSame = isSame && bytes.startsWith(file.read(bytes.size()));
        return Result<>();
    });
    return read && isSame && file.atEnd();
}

/// A file with other contents stays, and is backed up by the next try.
Result<> removeFilesOfWheel(const QString& wheel, const PythonEnvironment& environment,
                            const FileProof& others) {
    QStringList files;
    QSet<QString> folders;
    forEachPlaceOfWheel(wheel, environment, [&](const WheelPlace& place, ArchiveReader& reader) {
        folders.insert(QFileInfo(place.path).path());
        if (QFileInfo(place.path).isFile() && !others.lists(place.path) &&
            (!place.isCopy || isCopyOfEntry(place.path, reader))) {
            files.append(place.path);
        }
    });
    for (const QString& file : files) {
        TRY(removeWhenFree(file));
    }
    const QString site = environment.sitePackages();
    for (QString folder : folders) {
        // Each goes only if it is empty, or was never made.
        while (folder != site && folder.size() > environment.folder.size() &&
               !isLink(QFileInfo(folder)) && (QDir().rmdir(folder) || !QFileInfo::exists(folder))) {
            folder = QFileInfo(folder).path();
        }
    }
    return {};
}

FileProof filesOfOthers(const PythonEnvironment& environment, const QStringList& names) {
    auto metadata = environment.metadataFolders();
    for (const QString& name : names) {
        metadata.remove(name);
    }
    FileProof others;
    others.addPackages(metadata.values());
    return others;
}

void removeTemporaries(const QString& folder, QDirIterator::IteratorFlags depth) {
    std::vector<QFileInfo> found;
    for (QDirIterator it(folder, {uvTemporaryName, QString("*") + unfinishedSuffix},
                         QDir::AllEntries | QDir::Hidden, depth);
         it.hasNext();) {
        found.push_back(it.nextFileInfo());
    }
    for (const QFileInfo& it : found) {
        if (it.isDir() && !it.isSymbolicLink() && !it.isJunction()) {
            QDir(it.filePath()).removeRecursively();
        } else {
            QFile::remove(it.filePath());
        }
    }
}

/// What is left of a package whose removal stopped at a file in use. Python would still find it.
Result<> removeHalfRemoved(const QString& site, const QStringList& names) {
    for (const QFileInfo& metadata : QDir(site).entryInfoList({"*.dist-info"}, QDir::Dirs)) {
        if (names.contains(normalisedPackageName(metadata.fileName().section('-', 0, 0))) &&
            !QFileInfo::exists(metadata.filePath() + "/METADATA")) {
            TRY(removeTree(metadata.filePath()));
        }
    }
    return {};
}

/// The other packages that look installed but may not be whole. A package with no metadata is left
/// out, since it needs no mark to be found missing.
QStringList halfThereBesides(const QStringList& names, const PythonEnvironment& environment) {
    QStringList others = environment.unfinishedPackages();
    const auto metadata = environment.metadataFolders();
    others.removeIf(
        [&](const QString& it) { return names.contains(it) || !metadata.contains(it); });
    return others;
}

Result<> writeInstallingList(const PythonEnvironment& environment, const QStringList& names) {
    return writeFile(environment.installingListPath(), names.join('\n').toUtf8() + '\n');
}

} // namespace

Result<> markUnfinished(const PythonEnvironment& environment, const QStringList& names) {
    return writeInstallingList(environment, halfThereBesides(names, environment) + names);
}

Result<> markFinished(const PythonEnvironment& environment, const QStringList& names) {
    if (const QStringList others = halfThereBesides(names, environment); !others.isEmpty()) {
        return writeInstallingList(environment, others);
    }
    QFile::remove(environment.installingListPath());
    return {};
}

Result<> removeUnfinishedPackages(const PythonEnvironment& environment, const QStringList& wheels) {
    const QString site = environment.sitePackages();
    removeUnfinishedSaves(environment.installingListPath());
    if (!QFileInfo::exists(environment.installingListPath()) || site.isEmpty()) {
        return {};
    }
    QFile::remove(environment.folder + "/.lock");
    removeTemporaries(site, QDirIterator::Subdirectories);
    removeTemporaries(scriptsFolderOf(environment), QDirIterator::NoIteratorFlags);

    const QStringList names = environment.unfinishedPackages();
    const FileProof others = filesOfOthers(environment, names);
    for (const QString& wheel : wheels) {
        if (names.contains(normalisedPackageName(QFileInfo(wheel).fileName().section('-', 0, 0)))) {
            TRY(removeFilesOfWheel(wheel, environment, others));
        }
    }
    return removeHalfRemoved(site, names);
}

} // namespace gpuready
