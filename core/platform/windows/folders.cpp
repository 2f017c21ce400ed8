#include "core/platform/folders.h"

#include "core/base/files/files.h"
#include "core/platform/drives.h"
#include "core/platform/sha256.h"
#include "core/platform/windows/account.h"
#include "core/platform/windows/win32.h"

#include <QDir>
#include <QStandardPaths>

#include <aclapi.h>
#include <io.h>
#include <sddl.h>
#include <shlobj.h>

#include <algorithm>

namespace gpuready {
namespace {

/// SDDL: inherit nothing; full control for SYSTEM and Administrators.
constexpr const char* administratorsOnly = "D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";

QString knownFolder(REFKNOWNFOLDERID id) {
    // From the system, not from an environment variable that the user could set.
    wchar_t* found = nullptr;
    SHGetKnownFolderPath(id, 0, nullptr, &found);
    QString path = QDir::cleanPath(QString::fromWCharArray(found));
    CoTaskMemFree(found);
    return path;
}

QString ownerSidOf(const QString& path) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (GetNamedSecurityInfoW(win32::widePath(path).c_str(), SE_FILE_OBJECT,
                              OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                              &descriptor) != ERROR_SUCCESS) {
        return {};
    }
    const win32::LocalMemory memory(descriptor);
    return win32::sidText(owner);
}

/// The permissions are set as the folder is made, so there is no moment without them.
Result<> makeSecuredFolder(const QString& path, const QString& sddl) {
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    const bool parsed = ConvertStringSecurityDescriptorToSecurityDescriptorW(
                            sddl.toStdWString().c_str(), SDDL_REVISION_1,
                            &security.lpSecurityDescriptor, nullptr) != FALSE;
    const win32::LocalMemory descriptor(security.lpSecurityDescriptor);
    if (parsed && CreateDirectoryW(win32::widePath(path).c_str(), &security) != FALSE) {
        return {};
    }
    const QString problem = qt_error_string();
    return fail(
        Failure::Step, error_code::writeFailed,
        msg("The folder %1 could not be made.").with(nativePath(path)),
        msg("Check that the drive has free space and that you may write there, then run it again."),
        {verbatim(problem)});
}

bool isAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; });
}

} // namespace

QStringList homeCandidates() {
    const QString user = win32::currentUserSid();
    const QString inProfile =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/GPUReady";
    QStringList candidates;
    for (const QFileInfo& drive : QDir::drives()) {
        const QString folder = drive.filePath() + "GPUReady-" + sha256Of(user.toLatin1()).left(4);
        if (GetDriveTypeW(win32::widePath(drive.filePath()).c_str()) != DRIVE_FIXED) {
            continue;
        }
        // A new home must not vanish with a USB disk. One that is there already stays in use.
        if (QFileInfo::exists(folder) ? ownerSidOf(folder) == user
                                      : isInternalDrive(drive.filePath().left(2))) {
            candidates.append(folder);
        }
    }
    // Some native libraries cannot open paths with Chinese characters, as many profiles have.
    candidates.insert(isAscii(inProfile) ? 0 : candidates.size(), inProfile);
    return candidates;
}

Result<> makeOwnFolder(const QString& path) {
    const QFileInfo folder(path);
    // Elsewhere, what the folder inherits is what its user chose.
    if (folder.exists() || !folder.dir().isRoot()) {
        return makeFolder(path);
    }
    const QString user = win32::currentUserSid();
    return makeSecuredFolder(path, "O:" + user + administratorsOnly + "(A;OICI;FA;;;" + user + ')');
}

QString machineHomeFolder() {
    return programFilesFolder() + "/GPUReady";
}

QString everyUsersMenuFolder() {
    return knownFolder(FOLDERID_CommonPrograms);
}

Result<> makeAdministratorsFolder(const QString& path, Readers readers) {
    if (QFileInfo::exists(path)) {
        return {};
    }
    if (const QString parent = QFileInfo(path).path(); parent != path) {
        TRY(makeAdministratorsFolder(parent, Readers::Everyone));
    }
    // Read and execute, for the Users group.
    const QString forUsers = readers == Readers::Everyone ? "(A;OICI;0x1200a9;;;BU)" : "";
    return makeSecuredFolder(path, QString("O:BA") + administratorsOnly + forUsers);
}

bool isOwnedByAdministrator(const QString& path) {
    // Administrators, SYSTEM and TrustedInstaller.
    return QStringList{"S-1-5-32-544", "S-1-5-18",
                       "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464",
                       win32::currentUserSid()}
        .contains(ownerSidOf(path));
}

bool isSystemWideProgram(const QString& path) {
    // By place: a folder such as C:\Python312 lets every user write, whoever owns it.
    return QDir::cleanPath(path).startsWith(programFilesFolder() + '/', Qt::CaseInsensitive);
}

QString programFilesFolder() {
    return knownFolder(FOLDERID_ProgramFiles);
}

QString programFilesX86Folder() {
    return knownFolder(FOLDERID_ProgramFilesX86);
}

QString machineStateFolder() {
    return knownFolder(FOLDERID_ProgramFilesCommon) + "/GPUReady";
}

QStringList systemLibraryFolders() {
    const QString windows = knownFolder(FOLDERID_Windows);
    return {win32::system32(), windows + "/System", windows};
}

QString downloadsFolder() {
    return knownFolder(FOLDERID_Downloads);
}

bool syncToDisk(QFile& file) {
    return file.flush() && _commit(file.handle()) == 0;
}

} // namespace gpuready
