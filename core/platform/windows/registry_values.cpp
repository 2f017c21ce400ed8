#include "core/platform/registry_values.h"

#include "core/platform/windows/win32.h"

namespace gpuready {
namespace {

HKEY hiveOf(const QString& key) {
    return key.startsWith("HKCU") ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE;
}

std::wstring pathInHive(const QString& key) {
    return key.section('\\', 1).toStdWString();
}

} // namespace

std::optional<RegistryValue> readRegistryValue(const QString& key, const QString& name) {
    HKEY opened = nullptr;
    if (RegOpenKeyExW(hiveOf(key), pathInHive(key).c_str(), 0, KEY_QUERY_VALUE, &opened) !=
        ERROR_SUCCESS) {
        return std::nullopt;
    }
    const std::shared_ptr<HKEY__> closer(opened, RegCloseKey);
    // RegGetValue would add a missing terminator, and so not give the value as it is stored.
    QByteArray bytes;
    DWORD type = 0;
    DWORD size = 1024;
    LSTATUS status = ERROR_MORE_DATA;
    while (status == ERROR_MORE_DATA) {
        bytes.resize(size);
        status = RegQueryValueExW(opened, name.toStdWString().c_str(), nullptr, &type,
                                  reinterpret_cast<BYTE*>(bytes.data()), &size);
    }
    if (status != ERROR_SUCCESS) {
        return std::nullopt;
    }
    return RegistryValue{static_cast<int>(type), bytes.left(size)};
}

Result<> writeRegistryValue(const QString& key, const QString& name,
                            const std::optional<RegistryValue>& value) {
    const std::wstring path = pathInHive(key);
    const std::wstring wideName = name.toStdWString();
    const LSTATUS status =
        value ? RegSetKeyValueW(hiveOf(key), path.c_str(), wideName.c_str(),
                                static_cast<DWORD>(value->type), value->bytes.constData(),
                                static_cast<DWORD>(value->bytes.size()))
              : RegDeleteKeyValueW(hiveOf(key), path.c_str(), wideName.c_str());
    if (readRegistryValue(key, name) == value) {
        return {};
    }
    return fail(Failure::Step, error_code::writeFailed,
                msg("The registry value %1 could not be written.").with(key + '\\' + name),
                msg("Check whether a virus scanner or a policy protects it."),
                {verbatim(qt_error_string(status))});
}

void removeRegistryKeyIfEmpty(const QString& key) {
    HKEY opened = nullptr;
    if (RegOpenKeyExW(hiveOf(key), pathInHive(key).c_str(), 0, KEY_QUERY_VALUE, &opened) !=
        ERROR_SUCCESS) {
        return;
    }
    DWORD keys = 0;
    DWORD values = 0;
    const LSTATUS status = RegQueryInfoKeyW(opened, nullptr, nullptr, nullptr, &keys, nullptr,
                                            nullptr, &values, nullptr, nullptr, nullptr, nullptr);
    RegCloseKey(opened);
    if (status == ERROR_SUCCESS && keys == 0 && values == 0) {
        RegDeleteKeyW(hiveOf(key), pathInHive(key).c_str());
    }
}

void broadcastVariablesChanged() {
    constexpr UINT patienceMilliseconds = 5000;
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0,
                        reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG,
                        patienceMilliseconds, nullptr);
}

} // namespace gpuready
