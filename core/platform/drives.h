// Lists the drives that are built in.
#pragma once

#include <QString>

#include <vector>

namespace gpuready {

struct Drive {
    QString letter; ///< "C:"
    bool holdsWindows = false;
    bool isSolidState = false;
    qint64 totalMib = 0;
    qint64 freeMib = 0;
    qint64 pageFileMib = 0; ///< Of the one that is there now.
};

/// Those that can hold a page file: built in, and NTFS. None on Linux.
[[nodiscard]] std::vector<Drive> internalDrives();

/// Windows only. `letter` is like "C:".
[[nodiscard]] bool isInternalDrive(const QString& letter);

} // namespace gpuready
