#include "core/base/files/whole_file.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QScopeGuard>

namespace gpuready {
namespace {

QString behindLink(const QString& path) {
    const QFileInfo file(path);
    if (!file.isSymbolicLink()) {
        return path;
    }
    return file.exists() ? file.canonicalFilePath() : file.symLinkTarget();
}

Result<> fillAndCommit(QSaveFile& file, const QFileInfo& old,
                       const std::function<Result<>(QFileDevice&)>& fill) {
    if (!file.open(QIODevice::WriteOnly)) {
        return writeFailure(file);
    }
    if (old.exists()) {
        copyPermissions(old, file);
    }
    TRY(fill(file));
    // Qt's commit takes no notice of a flush that fails.
    if (!file.flush() || !file.commit()) {
        return writeFailure(file);
    }
    return {};
}

} // namespace

Result<> saveWholeFile(const QString& path, const std::function<Result<>(QFileDevice&)>& fill) {
    const QFileInfo target(behindLink(path));
    TRY(makeFolder(target.path()));
    if (target.exists() && (!target.isFile() || !target.isWritable())) {
        return fail(Failure::Step, error_code::writeFailed,
                    msg("%1 is read-only, or is not a file.").with(nativePath(path)),
                    msg("Make it writable or move it away, then run this again."));
    }
    const auto cleanUp = qScopeGuard([&] { removeUnfinishedSaves(path); });
    // QSaveFile writes, syncs and renames. It saves under a name of ours first, because what a kill
    // leaves under Qt's temporary name ("a.json.XXXXXX") cannot be told from "a.json.backup".
    const QString unfinished = target.filePath() + unfinishedSuffix;
    Result<> saved;
    keepTrying([&] {
        QSaveFile file(unfinished);
        saved = fillAndCommit(file, target, fill);
        return file.error() != QFileDevice::RenameError;
    });
    TRY(std::move(saved));
    if (!movePath(unfinished, target.filePath())) {
        return fileInUse(path);
    }
    return {};
}

void removeUnfinishedSaves(const QString& path) {
    const QFileInfo target(behindLink(path));
    for (QDirIterator found(target.path(), {QString("*%1*").arg(unfinishedSuffix)},
                            QDir::Files | QDir::Hidden);
         found.hasNext();) {
        found.next();
        if (found.fileName().startsWith(target.fileName() + unfinishedSuffix)) {
            QFile::remove(found.filePath());
        }
    }
}

} // namespace gpuready
