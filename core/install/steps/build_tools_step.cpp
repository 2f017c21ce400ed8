#include "core/install/steps/build_tools_step.h"

#include "core/base/files/files.h"
#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/admin_steps.h"
#include "core/journal/changes.h"
#include "core/model/machine/find_compilers.h"
#include "core/platform/folders.h"
#include "core/system/worker/admin_work.h"
#include "core/system/worker/admin_worker.h"

#include <QScopeGuard>

namespace gpuready {
namespace {

/// The codes are those that Microsoft documents for its installer.
Message hintForBuildToolsExit(qint64 code) {
    switch (code) {
    case 1001:
    case 1003:
    case 1618:
        return msg("Close Visual Studio and any other installer, then run this again.");
    case 5003:
        return msg("It could not download its files. Check that this PC can reach Microsoft's "
                   "servers, and run this again.");
    case 5007:
        return msg("This PC does not meet its requirements. Update Windows, and run this again.");
    default:
        return msg("Restart and run this again. Its logs are the files dd_*.log in the "
                   "administrator's temporary folder.");
    }
}

Result<> installBuildTools(const BuildToolsStep& step, StepContext& context) {
    constexpr qint64 wantsRestart = 3010;
    if (const auto room = requireFreeSpace(programFilesFolder(), step.leastBytes); !room) {
        return fail(Failure::Step, room.error().code, room.error().message,
                    msg("Free some space on the Windows drive, and run this again."));
    }
    TRY(context.admin.getRights());
    // Microsoft replaces the file at that address, so this copy's hash must not be required again.
    const auto forget = qScopeGuard(
        [&] { context.store.cache().forget(step.installer.file.value_or(Artifact())); });
    context.supervision.report(Activity{
        msg("Microsoft's installer downloads the compiler. It shows no progress, and may take "
            "many minutes")});
    const qint64 code =
        TRY(step.installer.run(admin_request::buildTools, {{"cuda", step.cuda}}, {}, context));
    if (code != 0 && code != wantsRestart) {
        return fail(
            Failure::Step, error_code::installerFailed,
            msg("Microsoft's Build Tools were not installed (their installer gave code %1).")
                .with(code),
            hintForBuildToolsExit(code));
    }
    if (!step.isDone(context.look())) {
        return fail(
            Failure::Step, error_code::installerFailed,
            msg("Microsoft's installer reported success, but no suitable C++ compiler was found."),
            hintForBuildToolsExit(code));
    }
    if (code == wantsRestart) {
        context.warn(msg("The Build Tools ask for a restart. If a build fails, restart and run "
                         "this again."));
    }
    return {};
}

} // namespace

BuildToolsStep BuildToolsStep::fromJson(const Json& params) {
    return {member<Version>(params, "cuda"),
            Specifier::parse(member<QString>(params, "toolsets")).value_or(Specifier()),
            VendorInstaller::fromJson(params), member<qint64>(params, "least_bytes"),
            member<bool>(params, "optional")};
}

Json BuildToolsStep::toJson() const {
    Json params = installer.toJson();
    params.update({{"cuda", cuda},
                   {"toolsets", toolsets.textWithoutLocalTags()},
                   {"least_bytes", leastBytes},
                   {"optional", optional}});
    return params;
}

bool BuildToolsStep::isDone(const Look& look) const {
    return compilerAmong(installedCppCompilers(look.stop), toolsets).has_value();
}

Result<> BuildToolsStep::apply(StepContext& context) const {
    Result<> installed = installBuildTools(*this, context);
    if (optional) {
        return asWarning(installed, context);
    }
    return installed;
}

std::vector<Artifact> BuildToolsStep::files() const {
    return installer.files();
}

Result<> BuildToolsStep::undo(const Json& /*change*/, UndoContext& context) {
    context.report.keep(
        msg("Microsoft's Build Tools stay. The Visual Studio Installer can remove them."));
    return {};
}

} // namespace gpuready
