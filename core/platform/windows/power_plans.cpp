#include "core/platform/power_plans.h"

#include "core/platform/windows/win32.h"

#include <QUuid>

#include <array>

namespace gpuready {
namespace {

/// By name from System32, since the loader would look in the Downloads folder first.
template <typename Return, typename... Arguments>
std::optional<Return> callPowerLibrary(const char* name, Arguments... arguments) {
    static auto* const library =
        LoadLibraryExW(L"powrprof.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    void* function =
        library == nullptr ? nullptr : reinterpret_cast<void*>(GetProcAddress(library, name));
    if (function == nullptr) {
        return std::nullopt;
    }
    return reinterpret_cast<Return(WINAPI*)(Arguments...)>(function)(arguments...);
}

} // namespace

QString activePowerPlan() {
    GUID* plan = nullptr;
    if (callPowerLibrary<DWORD>("PowerGetActiveScheme", HKEY{}, &plan) != DWORD{ERROR_SUCCESS}) {
        return {};
    }
    const win32::LocalMemory owner(plan);
    return QUuid(*plan).toString(QUuid::WithoutBraces);
}

QString powerPlanName(const QString& id) {
    const GUID plan = QUuid::fromString(id);
    const GUID* const whole = nullptr;
    std::array<wchar_t, 512> name{};
    DWORD bytes = sizeof name - sizeof(wchar_t);
    const auto status = callPowerLibrary<DWORD>("PowerReadFriendlyName", HKEY{}, &plan, whole,
                                                whole, name.data(), &bytes);
    return status == DWORD{ERROR_SUCCESS} ? QString::fromWCharArray(name.data()) : id;
}

bool hasModernStandby() {
    SYSTEM_POWER_CAPABILITIES capabilities{};
    callPowerLibrary<BOOLEAN>("GetPwrCapabilities", &capabilities);
    return capabilities.spare2[2] != 0; // AoAc, which MinGW's header leaves unnamed.
}

Result<> activatePowerPlan(const QString& id) {
    const GUID plan = QUuid::fromString(id);
    const DWORD status = callPowerLibrary<DWORD>("PowerSetActiveScheme", HKEY{}, &plan)
                             .value_or(ERROR_PROC_NOT_FOUND);
    if (activePowerPlan() == id) {
        return {};
    }
    return fail(Failure::Step, error_code::powerPlanRefused,
                msg("Windows did not switch to the power plan \"%1\".").with(powerPlanName(id)),
                msg("A policy may forbid it, or the PC's maker may have removed that plan. Look "
                    "in Control Panel > Power Options."),
                {verbatim(qt_error_string(static_cast<int>(status)))});
}

} // namespace gpuready
