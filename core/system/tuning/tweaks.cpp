#include "core/system/tuning/tweaks.h"

#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "core/platform/display_adapters.h"
#include "core/platform/power_plans.h"
#include "core/platform/system.h"
#include "core/system/tuning/page_file.h"
#include "core/system/tuning/variables.h"

#include <algorithm>

namespace gpuready {
namespace {

using Advice = TweakState::Advice;

constexpr const char* fileSystemKey = R"(HKLM\System\CurrentControlSet\Control\FileSystem)";
constexpr const char* graphicsKey = R"(HKLM\System\CurrentControlSet\Control\GraphicsDrivers)";
constexpr const char* preferencesKey = R"(HKCU\Software\Microsoft\DirectX\UserGpuPreferences)";
constexpr const char* fastestCard = "GpuPreference=2";

TweakState powerPlanState() {
    const QString active = activePowerPlan();
    const Message now = active.isEmpty() ? msg("Unknown") : verbatim(powerPlanName(active));
    if (active == highPerformancePlan) {
        return {Advice::Fine, now, now};
    }
    if (hasModernStandby()) {
        return {Advice::Unavailable, now, now,
                msg("This PC uses Modern Standby, so it has no High performance plan. Choose Best "
                    "performance as the power mode in Settings, and keep it plugged in.")};
    }
    if (active.isEmpty()) {
        return {Advice::Unavailable, now, now, msg("Windows does not say how this is set.")};
    }
    const Message wanted = msg("High performance");
    if (active != balancedPlan && active != powerSaverPlan) {
        return {Advice::Optional, now, wanted,
                msg("This plan is the PC maker's or your own, and may be just as fast.")};
    }
    if (systemFacts().isLaptop) {
        return {active == powerSaverPlan ? Advice::Recommended : Advice::Optional, now, wanted,
                msg("It drains a laptop's battery faster.")};
    }
    return {Advice::Recommended, now, wanted};
}

/// A venv's python.exe only starts the one that the venv was made from.
QString realInterpreterOf(const PythonEnvironment& environment) {
    const QString base = environment.baseFolder();
    return nativePath(base.isEmpty() ? environment.interpreter : base + "/python.exe");
}

/// Windows keeps a program's other graphics settings in the same value.
QStringList graphicsSettingsOf(const QString& program) {
    return readRegistryValue(preferencesKey, program)
        .value_or(RegistryValue())
        .text()
        .split(';', Qt::SkipEmptyParts);
}

TweakState gpuPreferenceState(const PythonEnvironment& environment) {
    const Message wanted = msg("High performance");
    if (environment.kind == PythonEnvironment::Kind::None) {
        return {Advice::Unavailable, msg("Unknown"), wanted,
                msg("It is set for one environment's Python, so name an environment.")};
    }
    const QString program = realInterpreterOf(environment);
    const QStringList settings = graphicsSettingsOf(program);
    const Message which = msg("It applies to %1, and for this account only.").with(program);
    if (settings.contains(fastestCard)) {
        return {Advice::Fine, wanted, wanted, which};
    }
    const auto adapters = displayAdapters();
    const auto nvidias = std::ranges::count_if(
        adapters, [](const DisplayAdapter& it) { return it.pciId.startsWith("10de"); });
    const bool isHybrid = nvidias > 0 && nvidias < std::ssize(adapters);
    return {isHybrid ? Advice::Recommended : Advice::Optional,
            settings.contains("GpuPreference=1") ? msg("Power saving") : msg("Windows decides"),
            wanted, which};
}

Result<> preferFastestCard(Journal& journal, const PythonEnvironment& environment) {
    const QString program = realInterpreterOf(environment);
    QStringList settings = graphicsSettingsOf(program);
    settings.removeIf([](const QString& it) { return it.startsWith("GpuPreference="); });
    return changeRegistryValue(journal, preferencesKey, program,
                               RegistryValue::ofText((settings << fastestCard).join(';') + ';'));
}

TweakState schedulingState() {
    const auto mode = readRegistryValue(graphicsKey, "HwSchMode");
    if (mode == RegistryValue::ofNumber(1)) {
        return {Advice::Fine, msg("Off"), msg("Off")};
    }
    return {Advice::Optional, mode ? msg("On") : msg("Windows decides"), msg("Off")};
}

} // namespace

bool areLongPathsOn() {
    return readRegistryValue(fileSystemKey, "LongPathsEnabled") == RegistryValue::ofNumber(1);
}

TweakState tweakState(const QString& choice, const PythonEnvironment& environment) {
    if (const VariableRule* rule = variableRuleOf(choice)) {
        return variableState(*rule, choice.section('=', 1), environment);
    }
    if (hostOs != OsFamily::Windows) {
        return {Advice::Unavailable, msg("Unknown"), msg("Unknown"), windowsSettingOnLinux(choice)};
    }
    if (choice == tweak::pageFile) {
        return advisePageFileHere().state;
    }
    if (choice == tweak::powerPlan) {
        return powerPlanState();
    }
    if (choice == tweak::gpuPreference) {
        return gpuPreferenceState(environment);
    }
    if (choice == tweak::schedulingOff) {
        return schedulingState();
    }
    if (areLongPathsOn()) {
        return {Advice::Fine, msg("On"), msg("On")};
    }
    return {Advice::Recommended, msg("Off"), msg("On")};
}

Result<> applyTweak(const QString& choice, const PythonEnvironment& environment, Journal& journal) {
    if (const VariableRule* rule = variableRuleOf(choice)) {
        return setVariable(journal, environment, rule->name, choice.section('=', 1));
    }
    if (choice == tweak::pageFile) {
        return enlargePageFile(journal);
    }
    if (choice == tweak::powerPlan) {
        return changePowerPlan(journal, highPerformancePlan);
    }
    if (choice == tweak::gpuPreference) {
        return preferFastestCard(journal, environment);
    }
    if (choice == tweak::schedulingOff) {
        return changeRegistryValue(journal, graphicsKey, "HwSchMode", RegistryValue::ofNumber(1));
    }
    return changeRegistryValue(journal, fileSystemKey, "LongPathsEnabled",
                               RegistryValue::ofNumber(1));
}

} // namespace gpuready
