#include "core/platform/system.h"

#include "core/base/files/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

#include <gnu/libc-version.h>
#include <unistd.h>

namespace gpuready {
namespace {

QStringList distributionIds() {
    static const QRegularExpression like(R"(^ID_LIKE="?([^"\n]*))",
                                         QRegularExpression::MultilineOption);
    const QString release = QString::fromUtf8(fileContents("/etc/os-release"));
    return QStringList(QSysInfo::productType()) +
           like.match(release).captured(1).split(' ', Qt::SkipEmptyParts);
}

} // namespace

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
