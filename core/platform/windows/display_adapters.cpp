#include "core/platform/display_adapters.h"

#include "core/platform/windows/registry.h"

#include <QRegularExpression>

#include <cfgmgr32.h>
#include <setupapi.h>

namespace gpuready {
namespace {

/// A string property; the entries of a list are joined by zeros.
QString deviceProperty(HDEVINFO devices, SP_DEVINFO_DATA& device, DWORD property) {
    DWORD bytes = 0;
    SetupDiGetDeviceRegistryPropertyW(devices, &device, property, nullptr, nullptr, 0, &bytes);
    std::wstring value(bytes / sizeof(wchar_t), L'\0');
    if (SetupDiGetDeviceRegistryPropertyW(devices, &device, property, nullptr,
                                          reinterpret_cast<BYTE*>(value.data()), bytes,
                                          nullptr) == FALSE) {
        return {};
    }
    value.erase(value.find_last_not_of(L'\0') + 1);
    return QString::fromStdWString(value);
}

/// Any rule that denies wins, unless an administrator is let off them all.
QString policyBlocking(const QStringList& deviceIds) {
    const win32::RegistryKey rules(
        HKEY_LOCAL_MACHINE, R"(SOFTWARE\Policies\Microsoft\Windows\DeviceInstall\Restrictions)");
    const QStringList displayClass{"{4d36e968-e325-11ce-bfc1-08002be10318}"};
    const auto lists = [&](const char* rule, const QStringList& ours) {
        const win32::RegistryKey list = rules.child(rule);
        return rules.number(rule) == 1U &&
               std::ranges::any_of(list.valueNames(), [&](const QString& name) {
                   return ours.contains(list.text(name).trimmed(), Qt::CaseInsensitive);
               });
    };
    if (rules.number("AllowAdminInstall") == 1U) {
        return {};
    }
    const bool allowedById = lists("AllowDeviceIDs", deviceIds);
    if (lists("DenyDeviceIDs", deviceIds)) {
        return "DenyDeviceIDs";
    }
    // In the layered order, a rule for the device outranks one for its class.
    if (lists("DenyDeviceClasses", displayClass) &&
        (!allowedById || rules.number("AllowDenyLayered") != 1U)) {
        return "DenyDeviceClasses";
    }
    const bool allowed = allowedById || lists("AllowDeviceClasses", displayClass) ||
                         rules.number("AllowInstanceIDs") == 1U;
    return rules.number("DenyUnspecified") == 1U && !allowed ? "DenyUnspecified" : "";
}

std::optional<DisplayAdapter> displayAdapterOf(HDEVINFO devices, SP_DEVINFO_DATA& device) {
    static const QRegularExpression pciId("ven_([0-9a-f]{4})&dev_([0-9a-f]{4})");
    // Windows 10 moved the class code between the two lists. Many laptop cards are 0302.
    const QString ids = (deviceProperty(devices, device, SPDRP_HARDWAREID) + QChar(0) +
                         deviceProperty(devices, device, SPDRP_COMPATIBLEIDS))
                            .toLower();
    const auto match = pciId.match(ids);
    if (!match.hasMatch() || (!ids.contains("cc_0300") && !ids.contains("cc_0302"))) {
        return std::nullopt;
    }
    DisplayAdapter adapter{.pciId = match.captured(1) + ':' + match.captured(2),
                           .blockingPolicy = policyBlocking(ids.split(QChar(0)))};

    const win32::RegistryKey driver(HKEY_LOCAL_MACHINE,
                                    R"(SYSTEM\CurrentControlSet\Control\Class\)" +
                                        deviceProperty(devices, device, SPDRP_DRIVER));
    const QString provider = driver.text("ProviderName");
    // Microsoft's basic driver runs any card, and names it after itself.
    if (!provider.isEmpty() && !provider.startsWith("Microsoft")) {
        adapter.name = deviceProperty(devices, device, SPDRP_DEVICEDESC);
    }
    const auto version = Version::parse(driver.text("DriverVersion"));
    if (provider.startsWith("NVIDIA") && version) {
        adapter.nvidiaDriver = nvidiaVersionOfWindowsDriver(*version);
    }
    ULONG status = 0;
    ULONG problem = 0;
    if (CM_Get_DevNode_Status(&status, &problem, device.DevInst, 0) == CR_SUCCESS &&
        (status & DN_HAS_PROBLEM) != 0) {
        adapter.problemCode = static_cast<int>(problem);
    }
    return adapter;
}

std::vector<DisplayAdapter> listAdapters(DWORD presence) {
    // All classes are listed, since a card without a driver is not in the Display class.
    HDEVINFO devices = SetupDiGetClassDevsW(nullptr, L"PCI", nullptr, DIGCF_ALLCLASSES | presence);
    std::vector<DisplayAdapter> adapters;
    SP_DEVINFO_DATA device{};
    device.cbSize = sizeof device;
    for (DWORD index = 0; SetupDiEnumDeviceInfo(devices, index, &device) != FALSE; ++index) {
        if (auto adapter = displayAdapterOf(devices, device)) {
            adapters.push_back(std::move(*adapter));
        }
    }
    SetupDiDestroyDeviceInfoList(devices);
    return adapters;
}

} // namespace

std::vector<DisplayAdapter> displayAdapters() {
    return listAdapters(DIGCF_PRESENT);
}

std::vector<DisplayAdapter> rememberedDisplayAdapters() {
    return listAdapters(0);
}

std::function<void*(const char*)> loadNvml() {
    // By full path: this program is often run from Downloads, which Windows would search first.
    const QString olderFolder = qEnvironmentVariable("ProgramW6432") + "/NVIDIA Corporation/NVSMI";
    for (const QString& folder : {win32::system32(), olderFolder}) {
        if (HMODULE library =
                LoadLibraryExW(win32::widePath(folder + "/nvml.dll").c_str(), nullptr,
                               LOAD_LIBRARY_SEARCH_SYSTEM32 | LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR)) {
            return [library](const char* function) {
                return reinterpret_cast<void*>(GetProcAddress(library, function));
            };
        }
    }
    return {};
}

} // namespace gpuready
