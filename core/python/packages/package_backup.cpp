#include "core/python/packages/package_backup.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/wheel_places.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace gpuready {
namespace {

/// Written before the first file goes, so that half a backup is never taken for a whole one.
QString droppedMark(const QString& backup) {
    return backup + "/gpuready-dropped";
}

QStringList filesOfBackup(const QString& backup) {
    QStringList files;
    for (QDirIterator found(backup, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         found.hasNext();) {
        if (found.next() != OwnFiles{backup}.recordPath()) {
            files.append(QDir(backup).relativeFilePath(found.filePath()));
        }
    }
    return files;
}

FileProof proofOfPackages(const PythonEnvironment& environment) {
    FileProof proof;
    proof.addPackages(environment.metadataFolders().values());
    return proof;
}

/// Leaves out files outside the environment, and bytecode, which Python writes again.
QStringList relativePathsToKeep(const PythonEnvironment& environment, const QStringList& files) {
    QStringList paths;
    for (const QString& file : files) {
        const QString relative = QDir(environment.folder).relativeFilePath(file);
        if (!relative.startsWith("..") && QDir::isRelativePath(relative) &&
            !relative.contains("__pycache__/") && QFileInfo(file).isFile()) {
            paths.append(relative);
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

QStringList filesInTheWay(const PythonEnvironment& environment, const QStringList& wheels,
                          const QStringList& replaced) {
    // A new environment has none, and listing large wheels takes time.
    if (isEmptyFolder(environment.sitePackages())) {
        return {};
    }
    const auto metadata = environment.metadataFolders();
    FileProof ofReplaced;
    for (const QString& name : replaced) {
        ofReplaced.addPackage(metadata.value(name));
    }
    QStringList files;
    for (const QString& wheel : wheels) {
        forEachPlaceOfWheel(wheel, environment, [&](const WheelPlace& place, ArchiveReader&) {
            if (!ofReplaced.lists(place.path) && QFileInfo(place.path).isFile()) {
                files.append(place.path);
            }
        });
    }
    return files;
}

Result<QStringList> backUpPackages(const PythonEnvironment& environment,
                                   const QStringList& packages, const QStringList& otherFiles,
                                   const QString& backup) {
    const auto metadata = environment.metadataFolders();
    QStringList files = otherFiles;
    for (const QString& package : packages) {
        for (const RecordedFile& file : recordedFiles(metadata.value(package))) {
            files.append(file.path);
        }
    }
    const QStringList paths = relativePathsToKeep(environment, files);

    FileProof installed = proofOfPackages(environment);
    installed.addOwnFiles(OwnFiles::in(environment.folder));
    std::vector<char> isAsInstalled(static_cast<std::size_t>(paths.size()));
    forEachInParallel(isAsInstalled.size(), 4, [&](std::size_t at) {
        const QFileInfo file(environment.folder + '/' + paths[static_cast<qsizetype>(at)]);
        isAsInstalled[at] = static_cast<char>(installed.covers(file));
    });

    // The backup gets its name only when it is whole, so that undo never restores half a package.
    OwnFiles own{backup + ".part"};
    TRY(removeTree(own.folder));
    TRY(makeFolder(own.folder));
    QStringList changed;
    for (qsizetype at = 0; at < paths.size(); ++at) {
        const QString original = environment.folder + '/' + paths[at];
        const QString copy = own.folder + '/' + paths[at];
        TRY(linkOrCopy(original, copy));
        if (isAsInstalled[static_cast<std::size_t>(at)] == 0) {
            changed.append(paths[at]);
        } else if (otherFiles.contains(original)) {
            own.add(copy); // Its package's RECORD is not in the backup.
        }
    }
    TRY(own.save());
    TRY(movePath(own.folder, backup));
    return changed;
}

bool backupIsWhole(const QString& backup) {
    return !backup.isEmpty() && QFileInfo(backup).isDir() &&
           !QFileInfo::exists(droppedMark(backup));
}

Result<QStringList> restorePackages(const PythonEnvironment& environment, const QString& backup) {
    QStringList files = filesOfBackup(backup);
    // A package counts as installed once it has its RECORD.
    std::ranges::stable_partition(files, [](const QString& it) { return !it.endsWith("/RECORD"); });
    const FileProof staying = proofOfPackages(environment);
    QStringList renamed;
    QStringList restored;
    for (const QString& file : files) {
        const QFileInfo place(environment.folder + '/' + file);
        const QFileInfo copy(backup + '/' + file);
        if (place.exists() && contentsIdOf(place) != contentsIdOf(copy)) {
            // A package that came later has its own version there.
            if (staying.covers(place) && !file.contains(".dist-info/")) {
                continue;
            }
            renamed.append(freeNameBeside(place.filePath()));
            TRY(movePath(place.filePath(), renamed.last()));
        }
        if (!QFileInfo::exists(place.filePath())) {
            TRY(linkOrCopy(copy.filePath(), place.filePath()));
        }
        restored.append(copy.filePath());
    }
    for (const QString& left : TRY(dropBackup(backup))) {
        if (restored.contains(left)) {
            TRY(removeTree(left));
        }
    }
    return renamed + TRY(dropBackup(backup));
}

Result<QStringList> dropBackup(const QString& backup) {
    if (!QFileInfo(backup).isDir()) {
        return {};
    }
    QFile mark(droppedMark(backup));
    if (!mark.open(QIODevice::WriteOnly)) {
        return writeFailure(mark);
    }
    mark.close();
    FileProof proof = proofOfFolder(backup);
    // Every folder in it was made for a file that is, or was, kept there.
    OwnFiles folders{backup};
    for (QDirIterator found(backup, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        folders.add(found.next());
    }
    proof.addOwnFiles(folders);
    QStringList kept = TRY(removeProvenFiles(backup, proof));
    kept.removeAll(mark.fileName());
    if (kept.isEmpty()) {
        mark.remove();
        removeFolderIfEmpty(backup);
    }
    return kept;
}

} // namespace gpuready
