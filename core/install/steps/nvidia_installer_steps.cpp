#include "core/base/files/files.h"
#include "core/install/plan/cards.h"
#include "core/install/steps/step_kinds.h"
#include "core/model/machine/detect.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/restart.h"
#include "core/system/worker/vendor_installers.h"

#include <QCoreApplication>

namespace gpuready {
namespace {

constexpr std::size_t mostRestarts = 3;

struct ExitCause {
    Message cause;
    Message hint;
};

/// NVIDIA documents no failure codes. The two long ones are from users' reports, the rest Windows'.
ExitCause causeOfExit(qint64 code, const QString& page) {
    const Message restartAndRetry =
        msg("Let Windows Update finish, restart the computer, and run this again.");
    const QMap<qint64, ExitCause> causes{
        {5,
         {msg("It was denied access."),
          msg("Check whether a virus scanner or a policy blocks it.")}},
        {112,
         {msg("The disk is full."),
          msg("Free some space on the Windows drive, and run this again.")}},
        {1602, {msg("It was cancelled."), msg("Run this again.")}},
        {1603, {msg("It met a fatal error."), restartAndRetry}},
        {1618,
         {msg("Another installation is running."),
          msg("Wait for it to finish, then run this again.")}},
        {0xE0E00019,
         {msg("It refused one of its own packages, as it does when it finds no card or a newer "
              "version."),
          restartAndRetry}},
        {0xE6000100,
         {msg("It is not made for this card or this Windows."),
          msg("Download the one for this PC from %1, and give it with --from.").with(page)}},
    };
    return causes.value(code, {msg("NVIDIA does not say what that code means."), restartAndRetry});
}

Result<> runNvidiaInstaller(const char* kind, const Json& params, const Version& replaced,
                            StepContext& context) {
    context.supervision.report(
        Activity{msg("NVIDIA's installer shows no progress, and may take many minutes")});
    const qint64 code = TRY(runInstallerOf(kind, params, replaced, context));
    if (code == 0 || nvidiaAsksForRestart(code)) {
        return {};
    }
    const ExitCause exit = causeOfExit(code, params.at("page").get<QString>());
    const QString shown =
        code > 0xffff ? "0x" + QString::number(code, 16).toUpper() : QString::number(code);
    return fail(Failure::Step, error_code::installerFailed,
                msg("NVIDIA's installer failed with code %1.").with(shown), exit.hint,
                {exit.cause, msg("Its log is in %1").with(nativePath(installerLogFolder(kind)))});
}

Failed notThereAfterAll(const char* kind, const Message& missing) {
    return fail(Failure::Step, error_code::installerFailed, missing,
                msg("Let Windows Update finish, restart the computer, and run this again."),
                {msg("Its log is in %1").with(nativePath(installerLogFolder(kind)))});
}

Version driverNow(const StepContext& context) {
    return installedDriver(QCoreApplication::applicationFilePath(), context.supervision.stop);
}

bool driverWillDo(const Json& params, StepContext& context) {
    const Version driver = driverNow(context);
    const int lastBranch = member<int>(params, "last_branch");
    if (member<bool>(params, "exactly")) {
        return driver == params.at("version").get<Version>();
    }
    return driver >= params.at("minimum").get<Version>() &&
           (lastBranch == 0 || withinBranch(driver, lastBranch));
}

Result<> installDriver(const Json& params, StepContext& context) {
    const auto version = params.at("version").get<Version>();
    if (context.journal.records("restart").size() >= mostRestarts) {
        std::ignore = context.journal.end("abandoned");
        return fail(
            Failure::Step, error_code::tooManyRestarts,
            msg("NVIDIA driver %1 is still not in place after three restarts.").with(version),
            msg("Install it by hand from %1, where its installer can show what is wrong.")
                .with(params.at("page").get<QString>()));
    }
    TRY(runNvidiaInstaller(step_kind::driver, params, driverNow(context), context));
    if (driverAwaitsRestart()) {
        TRY(context.journal.record({{"record", "restart"}}));
        return restartNeeded();
    }
    if (context.supervision.stop.stop_requested()) {
        return cancelled();
    }
    return driverWillDo(params, context)
               ? Result<>()
               : notThereAfterAll(
                     step_kind::driver,
                     msg("NVIDIA's installer reported success, but driver %1 is not there.")
                         .with(version));
}

bool toolkitIsThere(const Json& params, StepContext& /*context*/) {
    return toolkitAmong(installedToolkits(), params.at("cuda").get<Version>()).has_value();
}

Result<> installToolkit(const Json& params, StepContext& context) {
    TRY(runNvidiaInstaller(step_kind::cuda, params, {}, context));
    return toolkitIsThere(params, context)
               ? Result<>()
               : notThereAfterAll(step_kind::cuda, msg("NVIDIA's installer reported success, but "
                                                       "CUDA Toolkit %1 is not all there.")
                                                       .with(params.at("cuda").get<Version>()));
}

std::vector<Artifact> nvidiaInstallerOf(const Json& params) {
    return artifactsIn(params, {"installer"});
}

} // namespace

Failed restartNeeded() {
    return fail(Failure::RestartNeeded, error_code::restartNeeded,
                msg("The new NVIDIA driver needs a restart before anything else is installed."),
                msg("Choose Restart, not Shut down. Then run this again."));
}

StepKind driverKind() {
    return {.isDone = driverWillDo, .apply = installDriver, .files = nvidiaInstallerOf};
}

StepKind cudaKind() {
    return {.isDone = toolkitIsThere, .apply = installToolkit, .files = nvidiaInstallerOf};
}

} // namespace gpuready
