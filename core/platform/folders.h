// The system's well-known folders, and folders with chosen permissions.
#pragma once

#include "core/base/error.h"

#include <QFile>

namespace gpuready {

/// Where this user's state may live when GPUREADY_HOME is not set, best first. A folder that
/// exists but belongs to someone else is left out.
[[nodiscard]] QStringList homeCandidates();
[[nodiscard]] QString downloadsFolder();
/// Empty on Linux, like the next three.
[[nodiscard]] QString programFilesFolder();
[[nodiscard]] QString programFilesX86Folder();
/// For what elevated code must be able to trust. It is under Program Files, where every user may
/// read and none may make a folder first, as anyone may in ProgramData.
[[nodiscard]] QString machineStateFolder();
/// Where Windows looks for a DLL before it looks on PATH.
[[nodiscard]] QStringList systemLibraryFolders();
/// Makes a folder that other users cannot write in, even in the root of a drive.
[[nodiscard]] Result<> makeOwnFolder(const QString& path);

/// The home of what an administrator sets up for every user.
[[nodiscard]] QString machineHomeFolder();
/// Where every user's Start menu, or list of applications, finds its entries.
[[nodiscard]] QString everyUsersMenuFolder();

enum class Readers : std::uint8_t { Everyone, Administrators };
/// Makes it, and any missing parent, so that only administrators can change what is in it. One
/// that is there stays as it is. Needs administrator rights.
[[nodiscard]] Result<> makeAdministratorsFolder(const QString& path, Readers readers);
/// By an administrator, the system, or the account that this runs as.
[[nodiscard]] bool isOwnedByAdministrator(const QString& path);
/// Every user can run it, and only an administrator can have put it there.
[[nodiscard]] bool isSystemWideProgram(const QString& path);

/// Waits until what was written to the file is on the disk.
[[nodiscard]] bool syncToDisk(QFile& file);

} // namespace gpuready
