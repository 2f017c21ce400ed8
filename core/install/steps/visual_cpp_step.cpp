#include "core/install/steps/step_kinds.h"
#include "core/platform/installed_software.h"

namespace gpuready {
namespace {

// Windows Installer's exit codes.
constexpr int anotherInstallRunning = 1618;
constexpr int alreadyInstalled = 1638;
constexpr int restartAskedFor = 3010;

bool runtimeIsRecent(const Json& params, StepContext& /*context*/) {
    return visualCppRuntime() >= params.at("minimum").get<Version>();
}

std::vector<Artifact> installerOf(const Json& params) {
    return artifactsIn(params, {"installer"});
}

Result<> runRuntimeInstaller(const Json& params, StepContext& context) {
    if (installerOf(params).empty()) {
        return fail(Failure::Step, error_code::noSource,
                    msg("The catalog has no installer for the Visual C++ runtime."),
                    msg("Install Microsoft's x64 Visual C++ Redistributable yourself, and run this "
                        "again."));
    }
    const qint64 code =
        TRY(runInstallerOf(step_kind::visualCpp, params, visualCppRuntime(), context));
    if (code == restartAskedFor) {
        context.supervision.report(
            Warning{msg("The Visual C++ runtime asks for a restart. If the final test fails, "
                        "restart and run this again.")});
        return {};
    }
    // An installer's word is not enough.
    if ((code == 0 || code == alreadyInstalled) && runtimeIsRecent(params, context)) {
        return {};
    }
    return fail(
        Failure::Step, error_code::installerFailed,
        msg("The Visual C++ runtime was not installed (its installer gave code %1).").with(code),
        code == anotherInstallRunning
            ? msg("Another installation is running. Wait for it, then run this again.")
            : msg("Restart and run this again, or repair the runtime under Settings > Apps."));
}

Result<> installRuntime(const Json& params, StepContext& context) {
    auto installed = runRuntimeInstaller(params, context);
    // Someone with no administrator rights is better served by trying the old one.
    if (!installed && installed.error().kind != Failure::Cancelled &&
        !visualCppRuntime().isEmpty()) {
        context.supervision.report(Warning{installed.error().message});
        context.supervision.report(Warning{
            msg("The older Visual C++ runtime stays. The final test shows whether it will do.")});
        return {};
    }
    return installed;
}

} // namespace

StepKind visualCppKind() {
    return {.isDone = runtimeIsRecent, .apply = installRuntime, .files = installerOf};
}

} // namespace gpuready
