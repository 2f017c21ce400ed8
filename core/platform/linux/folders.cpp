#include "core/platform/folders.h"

#include "core/base/files/files.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <sys/stat.h>

#include <unistd.h>

namespace gpuready {

QStringList homeCandidates() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gpuready"};
}

QString downloadsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
}

QString machineHomeFolder() {
    return "/opt/gpuready";
}

QString everyUsersMenuFolder() {
    return "/usr/local/share/applications";
}

Result<> makeAdministratorsFolder(const QString& path, Readers readers) {
    // For all that this process and its children make from now on: root's own may be stricter.
    umask(S_IWGRP | S_IWOTH);
    const bool isNew = !QFileInfo::exists(path);
    TRY(makeFolder(path));
    if (isNew && readers == Readers::Administrators) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return {};
}

bool isOwnedByAdministrator(const QString& path) {
    const uint owner = QFileInfo(path).ownerId();
    return owner == 0 || owner == geteuid();
}

bool isSystemWideProgram(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    const auto isPersonal = [](const QString& it) {
        return it.startsWith("/root/") || it.startsWith("/home/");
    };
    return !isPersonal(path) && !isPersonal(real) && isOwnedByAdministrator(real) &&
           isOwnedByAdministrator(QFileInfo(path).path());
}

QString programFilesFolder() {
    return {};
}

QString programFilesX86Folder() {
    return {};
}

QString machineStateFolder() {
    return {};
}

QStringList systemLibraryFolders() {
    return {};
}

Result<> makeOwnFolder(const QString& path) {
    return makeFolder(path);
}

bool syncToDisk(QFile& file) {
    return file.flush() && fdatasync(file.handle()) == 0;
}

} // namespace gpuready
