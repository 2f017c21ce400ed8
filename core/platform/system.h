// Which system this is, and its basic facts.
#pragma once

#include "core/base/os_family.h"
#include "core/base/version.h"

#include <QStringList>

namespace gpuready {

#ifdef Q_OS_WIN
inline constexpr OsFamily hostOs = OsFamily::Windows;
#else
inline constexpr OsFamily hostOs = OsFamily::Linux;
#endif

struct SystemFacts {
    QString version;
    QStringList distribution; ///< Linux: its id, then those it is like.
    Version glibc;
    bool isWsl = false;
    qint64 memoryMib = 0;
    bool isLaptop = false;
    bool restartPending = false;
    bool hasSmartAppControl = false; ///< It is on, and not only evaluating.
};

[[nodiscard]] SystemFacts systemFacts();

/// Keeps Windows from opening a box about a broken DLL, behind which a process would wait. Child
/// processes inherit that.
void suppressErrorDialogs();

/// For an SMBIOS chassis type.
[[nodiscard]] inline bool isLaptopChassis(int type) {
    return QList{8, 9, 10, 11, 12, 14, 18, 21, 31, 32}.contains(type);
}

} // namespace gpuready
