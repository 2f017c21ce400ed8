#include "core/platform/system.h"

#include "core/platform/windows/registry.h"

#include <QOperatingSystemVersion>

namespace gpuready {
namespace {

/// The chassis type in the firmware's SMBIOS table, or 0.
int chassisType() {
    constexpr DWORD rawSmbios = 0x52534D42; // "RSMB"
    constexpr qsizetype tableHeaderBytes = 8;
    constexpr char chassisRecord = 3;
    constexpr qsizetype typeOffset = 5;
    const UINT size = GetSystemFirmwareTable(rawSmbios, 0, nullptr, 0);
    QByteArray table(size, '\0');
    GetSystemFirmwareTable(rawSmbios, 0, table.data(), size);
    for (qsizetype at = tableHeaderBytes; at + typeOffset < table.size();) {
        if (table[at] == chassisRecord) {
            return table[at + typeOffset] & 0x7f;
        }
        // A record's fixed part is followed by strings, which end with two zero bytes.
        const qsizetype end =
            table.indexOf(QByteArray(2, '\0'), at + static_cast<quint8>(table[at + 1]));
        if (end < 0) {
            break;
        }
        at = end + 2;
    }
    return 0;
}

bool hasSmartAppControl() {
    const win32::RegistryKey policy(HKEY_LOCAL_MACHINE,
                                    R"(SYSTEM\CurrentControlSet\Control\CI\Policy)");
    return policy.number("VerifiedAndReputablePolicyState") == 1U;
}

/// Pending file renames are left out: ordinary programs leave them behind all the time.
bool restartPending() {
    const win32::RegistryKey windows(HKEY_LOCAL_MACHINE,
                                     R"(SOFTWARE\Microsoft\Windows\CurrentVersion)");
    return windows.child(R"(Component Based Servicing\RebootPending)").exists() ||
           windows.child(R"(WindowsUpdate\Auto Update\RebootRequired)").exists();
}

} // namespace

void suppressErrorDialogs() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
}

SystemFacts systemFacts() {
    const auto os = QOperatingSystemVersion::current();
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    return {
        .version = Version::of({os.majorVersion(), os.minorVersion(), os.microVersion()}).text(),
        .memoryMib = static_cast<qint64>(memory.ullTotalPhys >> 20),
        .isLaptop = isLaptopChassis(chassisType()),
        .restartPending = restartPending(),
        .hasSmartAppControl = hasSmartAppControl(),
    };
}

} // namespace gpuready
