#include "core/python/packages/shared_files.h"

#include "core/base/files/files.h"
#include "core/base/files/whole_file.h"
#include "core/base/threads.h"
#include "core/platform/file_identity.h"
#include "core/python/packages/package_metadata.h"

#include <QDateTime>
#include <QFileInfo>

namespace gpuready {
namespace {

constexpr qint64 leastBytesWorthSharing = 1'000'000;

bool isSharedAndEditable(const QString& path) {
    const auto file = identityOfFile(path);
    return file && file->names > 1 &&
           (file->bytes < leastBytesWorthSharing || !isNativeLibrary(path));
}

/// The copy is not synced to the disk, and neither is the rest of what uv unpacks.
Result<> replaceByCopy(const QString& path) {
    QFile original(path);
    QFile copy(path + unfinishedSuffix);
    if (!original.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return fileInUse(path);
    }
    if (!copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return writeFailure(copy);
    }
    for (qint64 left = original.size(); left > 0;) {
        const QByteArray block = original.read(std::min<qint64>(left, 1 << 20));
        if (block.isEmpty() || copy.write(block) != block.size()) {
            const Failed failure = writeFailure(copy);
            copy.remove();
            return failure;
        }
        left -= block.size();
    }
    copy.setFileTime(original.fileTime(QFile::FileModificationTime), QFile::FileModificationTime);
    copy.setPermissions(original.permissions());
    original.close();
    copy.close();
    return movePath(copy.fileName(), path);
}

/// A package's METADATA is copied last, so it tells whether the rest has been.
QStringList packagesThatShare(const PythonEnvironment& environment) {
    if (!environment.ours) {
        return {};
    }
    QStringList folders = environment.metadataFolders().values();
    folders.removeIf([](const QString& metadata) {
        return !isSharedAndEditable(metadata + "/METADATA") ||
               !fileContents(metadata + "/INSTALLER").startsWith("uv");
    });
    return folders;
}

Result<> replaceByCopies(const QStringList& paths) {
    std::vector<Result<>> outcomes(static_cast<std::size_t>(paths.size()));
    forEachInParallel(outcomes.size(), 4, [&](std::size_t at) {
        if (const QString& path = paths[static_cast<qsizetype>(at)]; isSharedAndEditable(path)) {
            outcomes[at] = replaceByCopy(path);
        }
    });
    for (Result<>& outcome : outcomes) {
        TRY(std::move(outcome));
    }
    return {};
}

} // namespace

bool isNativeLibrary(const QString& path) {
    const QString name = path.mid(path.lastIndexOf('/') + 1).toLower();
    return name.endsWith(".dll") || name.endsWith(".pyd") || name.endsWith(".so") ||
           name.contains(".so.") || name.endsWith(".lib") || name.endsWith(".a");
}

bool sharesEditableFiles(const PythonEnvironment& environment) {
    return !packagesThatShare(environment).isEmpty();
}

Result<> stopSharingEditableFiles(const PythonEnvironment& environment) {
    QStringList first;
    QStringList last;
    for (const QString& metadata : packagesThatShare(environment)) {
        last.append(metadata + "/METADATA");
        for (const RecordedFile& file : recordedFiles(metadata)) {
            if (file.path != last.last() && file.path.startsWith(environment.folder + '/')) {
                first.append(file.path);
            }
        }
    }
    first.removeDuplicates();
    TRY(replaceByCopies(first));
    return replaceByCopies(last);
}

} // namespace gpuready
