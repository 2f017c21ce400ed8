#include "core/base/files/files.h"

#include "core/base/files/held_files.h"
#include "core/base/files/whole_file.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStorageInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace gpuready {
namespace {

Message checkDriveHint() {
    return msg(
        "Check that the drive has free space and that you may write there, then run it again.");
}

/// The empty trial folders that requireWritable() leaves behind if it is killed.
QStringList probesLeftIn(const QString& folder) {
    return QDir(folder).entryList({".gpuready-??????"}, QDir::Dirs | QDir::Hidden);
}

} // namespace

QString nativePath(const QString& path) {
    return QDir::toNativeSeparators(path);
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QDir::current().absoluteFilePath(QDir::fromNativeSeparators(path)));
}

bool isWindowsAbsolutePath(const QString& path) {
    static const QRegularExpression start(R"(^([A-Za-z]:[\\/]|\\\\))");
    return path.contains(start);
}

QString nearestExistingPath(const QString& path) {
    QFileInfo candidate(absolutePath(path));
    while (!candidate.exists() && candidate.path() != candidate.filePath()) {
        candidate.setFile(candidate.path());
    }
    return candidate.filePath();
}

bool isEmptyFolder(const QString& path) {
    return QDir(path).entryList(QDir::AllEntries | QDir::Hidden | QDir::System |
                                QDir::NoDotAndDotDot) == probesLeftIn(path);
}

QByteArray fileContents(const QString& path) {
    QFile file(path);
    return openWhenFree(file, QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<> makeFolder(const QString& path) {
    if (QDir().mkpath(path)) {
        return {};
    }
    return fail(Failure::Step, error_code::writeFailed,
                msg("The folder %1 could not be made.").with(nativePath(path)), checkDriveHint());
}

bool makeHardLink(const QString& from, const QString& to) {
    std::error_code problem;
    std::filesystem::create_hard_link(nativePath(from).toStdU16String(),
                                      nativePath(to).toStdU16String(), problem);
    return !problem;
}

Result<> linkOrCopy(const QString& from, const QString& to) {
    TRY(makeFolder(QFileInfo(to).path()));
    // QFile's copy keeps the permissions, and appears whole or not at all.
    QFile original(from);
    if (!makeHardLink(from, to) && !original.copy(to)) {
        return writeFailure(original);
    }
    return {};
}

Failed fileInUse(const QString& path) {
    return fail(Failure::Step, error_code::writeFailed,
                msg("%1 could not be replaced or removed.").with(nativePath(path)),
                msg("Close any program that uses it, then run it again."));
}

Failed writeFailure(const QFileDevice& file) {
    // A write that fills the drive's last block comes back short, with no error.
    const bool isShort = file.error() == QFileDevice::NoError;
    const bool isFull = isShort || file.error() == QFileDevice::ResourceError;
    std::vector<Message> details;
    if (!isShort) {
        details.push_back(verbatim(file.errorString()));
    }
    return fail(
        Failure::Step, isFull ? error_code::diskFull : error_code::writeFailed,
        msg("%1 could not be written.").with(nativePath(file.fileName().remove(unfinishedSuffix))),
        checkDriveHint(), std::move(details));
}

Result<> writeFile(const QString& path, const QByteArray& contents) {
    return saveWholeFile(path, [&](QFileDevice& file) -> Result<> {
        if (file.write(contents) != contents.size()) {
            return writeFailure(file);
        }
        return {};
    });
}

Result<> movePath(const QString& from, const QString& to) {
    TRY(makeFolder(QFileInfo(to).path()));
    std::error_code problem;
    const auto rename = [&] {
        std::filesystem::rename(nativePath(from).toStdU16String(), nativePath(to).toStdU16String(),
                                problem);
        return !problem;
    };
    // A folder cannot be renamed until a scanner has been through every new file in it.
    const bool isFolder = QFileInfo(from).isDir() && !QFileInfo::exists(to);
    if (keepTrying(rename, std::chrono::seconds(isFolder ? 45 : 3))) {
        return {};
    }
    return fail(Failure::Step, error_code::writeFailed,
                msg("%1 could not be moved to %2.").with(nativePath(from), nativePath(to)),
                msg("Close any program that uses it, then run it again."),
                {verbatim(QString::fromLocal8Bit(problem.message().c_str()))});
}

Result<> copyContents(const QString& from, const QString& to) {
    return saveWholeFile(to, [&](QFileDevice& copy) -> Result<> {
        QFile source(from);
        const bool isOpen = openWhenFree(source, QIODevice::ReadOnly);
        for (QByteArray block; isOpen && !(block = source.read(1 << 20)).isEmpty();) {
            if (copy.write(block) != block.size()) {
                return writeFailure(copy);
            }
        }
        if (!isOpen || source.error() != QFile::NoError) {
            return fail(Failure::Step, error_code::readFailed,
                        msg("%1 could not be read.").with(nativePath(from)),
                        msg("Check that it exists and that you may read it."));
        }
        return {};
    });
}

Result<> requireWritable(const QString& folder) {
    const QString existing = nearestExistingPath(folder);
    // Only trying tells: permissions say nothing of read-only drives and shares. It is a folder
    // because users may make folders, but not files, in C:\.
    if (QFileInfo(existing).isDir() && QTemporaryDir(existing + "/.gpuready-XXXXXX").isValid()) {
        for (const QString& probe : probesLeftIn(existing)) {
            QDir(existing).rmdir(probe);
        }
        return {};
    }
    const Message cause = QFileInfo(existing).isFile()
                              ? msg("%1 cannot be used as a folder, because %2 is a file.")
                              : msg("%1 cannot be used, because nothing can be written in %2.");
    return fail(Failure::Input, error_code::folderNotWritable,
                cause.with(nativePath(folder), nativePath(existing)),
                msg("Choose a folder that you may write in."));
}

std::optional<qint64> freeBytes(const QString& path) {
    const QStorageInfo drive(nearestExistingPath(path));
    if (!drive.isValid() || drive.bytesTotal() <= 0) {
        return std::nullopt;
    }
    return drive.bytesAvailable();
}

bool onSameDrive(const QString& path, const QString& other) {
    return QStorageInfo(nearestExistingPath(path)).rootPath() ==
           QStorageInfo(nearestExistingPath(other)).rootPath();
}

Result<> requireFreeSpace(const QString& path, qint64 neededBytes) {
    const auto available = freeBytes(path);
    if (!available || *available >= neededBytes) {
        return {};
    }
    return fail(Failure::Input, error_code::notEnoughDisk,
                msg("There is too little disk space for %1: %2 is needed and %3 is free.")
                    .with(nativePath(path), sizeText(neededBytes), sizeText(*available)),
                msg("Free some space, or use another drive: --location, or the location in the "
                    "wizard, moves everything there."));
}

qint64 bytesUnder(const QString& folder, const std::stop_token& stop) {
    qint64 bytes = 0;
    for (QDirIterator it(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                         QDirIterator::Subdirectories);
         it.hasNext() && !stop.stop_requested();) {
        bytes += it.nextFileInfo().size();
    }
    return bytes;
}

} // namespace gpuready
