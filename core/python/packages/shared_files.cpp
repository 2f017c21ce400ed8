#include "core/python/packages/shared_files.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"
#include "core/base/threads.h"
#include "core/platform/elevation.h"
#include "core/platform/file_identity.h"
#include "core/platform/system.h"
#include "core/python/packages/package_metadata.h"

#include <QDateTime>
#include <QFileInfo>

namespace gpuready {
namespace {

bool isSharedAndEditable(const QString& path) {
    const auto file = identityOfFile(path);
    return file && file->names > 1 && !isWorthSharing(path, file->bytes);
}

Result<> replaceByCopy(const QString& path) {
    const QString copy = path + unfinishedSuffix;
    QFile::remove(copy);
    TRY(copyWithDate(path, copy));
    return movePath(copy, path);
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

bool mayShareFiles(const PythonEnvironment& environment) {
    // What an administrator installs on Windows, other users may have to read.
    return (environment.ours || environment.kind == PythonEnvironment::Kind::None) &&
           (hostOs != OsFamily::Windows || !isElevated()) &&
           !environment.folder.contains("/OneDrive", Qt::CaseInsensitive);
}

bool isWorthSharing(const QString& path, qint64 bytes) {
    constexpr qint64 leastBytes = 1'000'000;
    return bytes >= leastBytes && isNativeLibrary(path);
}

Result<> copyWithDate(const QString& from, const QString& to) {
    QFile original(from);
    QFile copy(to);
    if (!openWhenFree(original, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return fileInUse(from);
    }
    if (!copy.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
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
    if (hostOs == OsFamily::Linux) {
        copy.setPermissions(original.permissions());
    }
    return {};
}

Result<> requireLibrariesFree(const PythonEnvironment& environment, const QStringList& packages) {
    if (hostOs != OsFamily::Windows) {
        return {};
    }
    const auto metadata = environment.metadataFolders();
    for (const QString& package : packages) {
        for (const RecordedFile& recorded : recordedFiles(metadata.value(package))) {
            QFile file(recorded.path);
            if (isNativeLibrary(recorded.path) && QFileInfo(file).isWritable() &&
                !openWhenFree(file, QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
                return fail(
                    Failure::Step, error_code::writeFailed,
                    msg("Nothing was changed, because %1 is in use.")
                        .with(nativePath(recorded.path)),
                    msg("Close Python and notebooks, then run this again. GPU Ready's environments "
                        "share their large libraries, so it may be running in any of them."));
            }
        }
    }
    return {};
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
