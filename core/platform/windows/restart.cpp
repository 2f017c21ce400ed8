#include "core/platform/restart.h"

#include "core/base/files/files.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/registry_values.h"
#include "core/platform/windows/registry.h"
#include "core/platform/windows/scheduled_task.h"

#include <reason.h>

namespace gpuready {
namespace {

// Volatile, and with no parent of ours, so that a restart leaves nothing behind.
constexpr const wchar_t* restartMarkKey = LR"(SOFTWARE\GPUReadyDriverAwaitsRestart)";
constexpr const char* runOnceKey = R"(HKCU\Software\Microsoft\Windows\CurrentVersion\RunOnce)";
constexpr const char* registrationName = "GPU Ready";

Failed notRegistered(std::vector<Message> details) {
    return fail(Failure::Step, error_code::notRegistered,
                msg("Windows could not be told to continue after the restart."),
                msg("Run this again after the restart."), std::move(details));
}

void enableShutdownPrivilege() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_PRIVILEGES, &opened);
    const win32::Handle token(opened);
    TOKEN_PRIVILEGES privileges{1, {{{}, SE_PRIVILEGE_ENABLED}}};
    LookupPrivilegeValueW(nullptr, L"SeShutdownPrivilege", &privileges.Privileges[0].Luid);
    AdjustTokenPrivileges(opened, FALSE, &privileges, 0, nullptr, nullptr);
}

} // namespace

bool driverAwaitsRestart() {
    return win32::RegistryKey(HKEY_LOCAL_MACHINE, QString::fromWCharArray(restartMarkKey)).exists();
}

Result<> setDriverAwaitsRestart(bool awaits) {
    HKEY key = nullptr;
    if (!awaits) {
        RegDeleteKeyW(HKEY_LOCAL_MACHINE, restartMarkKey);
    } else if (RegCreateKeyExW(HKEY_LOCAL_MACHINE, restartMarkKey, 0, nullptr, REG_OPTION_VOLATILE,
                               KEY_READ, nullptr, &key, nullptr) == ERROR_SUCCESS) {
        RegCloseKey(key);
    }
    if (driverAwaitsRestart() == awaits) {
        return {};
    }
    return fail(Failure::Step, error_code::writeFailed,
                msg("The registry value %1 could not be written.")
                    .with(QString::fromWCharArray(restartMarkKey)),
                msg("Check whether a virus scanner or a policy protects it."));
}

Result<> restartComputer(std::chrono::seconds notice) {
    enableShutdownPrivilege();
    std::wstring message =
        translated(msg("GPU Ready is restarting this PC for the new NVIDIA driver."))
            .toStdWString();
    constexpr DWORD reason = SHTDN_REASON_FLAG_PLANNED | SHTDN_REASON_MAJOR_APPLICATION |
                             SHTDN_REASON_MINOR_INSTALLATION;
    if (InitiateSystemShutdownExW(nullptr, message.data(), static_cast<DWORD>(notice.count()),
                                  FALSE, TRUE, reason) != FALSE) {
        return {};
    }
    const QString problem = qt_error_string();
    return fail(Failure::Step, error_code::restartFailed, msg("Windows refused to restart."),
                msg("Choose Restart in the Start menu."), {verbatim(problem)});
}

std::shared_ptr<void> keepAwake() {
    // On battery, Modern Standby ends the request soon after the display goes off.
    SYSTEM_POWER_STATUS power{};
    const bool isOnBattery = GetSystemPowerStatus(&power) != FALSE && power.ACLineStatus == 0;
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED |
                            (isOnBattery ? ES_DISPLAY_REQUIRED : 0));
    return {nullptr, [](void*) { SetThreadExecutionState(ES_CONTINUOUS); }};
}

Result<> runAtLogon(const QString& program, const QString& arguments) {
    constexpr qsizetype longestCommand = 260;
    const QString command = '"' + nativePath(program) + "\" " + arguments;
    if (command.size() > longestCommand) {
        return notRegistered({msg("The path %1 is too long.").with(nativePath(program))});
    }
    return writeRegistryValue(runOnceKey, registrationName, RegistryValue::ofText(command));
}

Result<> runAtStartUp(const QString& program, const QString& arguments) {
    // The file is where only administrators can write, since the task runs elevated.
    const auto problem = win32::createTask({.name = registrationName,
                                            .program = program,
                                            .arguments = arguments,
                                            .atBoot = true,
                                            .elevated = true,
                                            .atSignIn = false},
                                           machineStateFolder());
    if (problem) {
        return notRegistered(*problem);
    }
    return {};
}

void cancelRunAfterRestart() {
    std::ignore = writeRegistryValue(runOnceKey, registrationName, std::nullopt);
    if (isElevated() && win32::taskExists(registrationName)) {
        std::ignore = win32::deleteTask(registrationName);
    }
}

} // namespace gpuready
