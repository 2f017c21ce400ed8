#include "core/platform/system.h"

#include "core/base/files/files.h"
#include "core/base/text/ini.h"

#include <QFileInfo>
#include <QSysInfo>

#include <gnu/libc-version.h>
#include <unistd.h>

namespace gpuready {
namespace {

QStringList distributionIds() {
    QString like = readIniValue("/etc/os-release", "id-like").value_or(QString());
    return QStringList(QSysInfo::productType()) + like.remove('"').split(' ', Qt::SkipEmptyParts);
}

} // namespace

void suppressErrorDialogs() {}

SystemFacts systemFacts() {
    const int chassis = fileContents("/sys/class/dmi/id/chassis_type").trimmed().toInt();
    return {
        .version = QSysInfo::kernelVersion(),
        .distribution = distributionIds(),
        .glibc = Version::parse(gnu_get_libc_version()).value_or(Version()),
        .isWsl = QSysInfo::kernelVersion().contains("microsoft", Qt::CaseInsensitive),
        .memoryMib = (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20,
        .isLaptop = isLaptopChassis(chassis),
        .restartPending = QFileInfo::exists("/var/run/reboot-required"),
    };
}

} // namespace gpuready
