#include "core/install/steps/visual_cpp_step.h"

#include "core/journal/changes.h"
#include "core/platform/installed_software.h"
#include "core/system/worker/admin_work.h"

namespace gpuready {
namespace {

// Windows Installer's exit codes.
constexpr int anotherInstallRunning = 1618;
constexpr int alreadyInstalled = 1638;
constexpr int restartAskedFor = 3010;

Result<> runRuntimeInstaller(const VisualCppStep& step, StepContext& context) {
    if (!step.installer.file) {
        return fail(Failure::Step, error_code::noSource,
                    msg("The catalog has no installer for the Visual C++ runtime."),
                    msg("Install Microsoft's x64 Visual C++ Redistributable yourself, and run this "
                        "again."));
    }
    const qint64 code = TRY(
        step.installer.run(admin_request::visualCpp, Json::object(), visualCppRuntime(), context));
    if (code == restartAskedFor) {
        context.supervision.report(
            Warning{msg("The Visual C++ runtime asks for a restart. If the final test fails, "
                        "restart and run this again.")});
        return {};
    }
    // An installer's word is not enough.
    if ((code == 0 || code == alreadyInstalled) && step.isDone(context.look())) {
        return {};
    }
    return fail(
        Failure::Step, error_code::installerFailed,
        msg("The Visual C++ runtime was not installed (its installer gave code %1).").with(code),
        code == anotherInstallRunning
            ? msg("Another installation is running. Wait for it, then run this again.")
            : msg("Restart and run this again, or repair the runtime under Settings > Apps."));
}

} // namespace

VisualCppStep VisualCppStep::fromJson(const Json& params) {
    return {params.at("minimum").get<Version>(), VendorInstaller::fromJson(params)};
}

Json VisualCppStep::toJson() const {
    Json params = installer.toJson();
    params["minimum"] = minimum;
    return params;
}

bool VisualCppStep::isDone(const Look& /*look*/) const {
    return visualCppRuntime() >= minimum;
}

Result<> VisualCppStep::apply(StepContext& context) const {
    auto installed = runRuntimeInstaller(*this, context);
    // Someone with no administrator rights is better served by trying the old one.
    if (!installed && installed.error().kind != Failure::Cancelled &&
        !visualCppRuntime().isEmpty()) {
        context.warn(installed.error().message);
        context.warn(msg(
            "The older Visual C++ runtime stays. The final test shows whether it is new enough."));
        return {};
    }
    return installed;
}

std::vector<Artifact> VisualCppStep::files() const {
    return installer.files();
}

Result<> VisualCppStep::undo(const Json& /*change*/, UndoContext& context) {
    context.report.keep(msg("The Visual C++ runtime stays, since other programs use it too."));
    return {};
}

} // namespace gpuready
