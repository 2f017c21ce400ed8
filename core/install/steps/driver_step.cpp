#include "core/install/steps/driver_step.h"

#include "core/install/plan/cards.h"
#include "core/journal/changes.h"
#include "core/model/machine/detect.h"
#include "core/platform/restart.h"
#include "core/system/worker/admin_work.h"

#include <QCoreApplication>

namespace gpuready {
namespace {

constexpr std::size_t mostRestarts = 3;

Version driverNow(const std::stop_token& stop) {
    return installedDriver(QCoreApplication::applicationFilePath(), stop);
}

} // namespace

DriverStep DriverStep::fromJson(const Json& params) {
    DriverStep step{.installer = VendorInstaller::fromJson(params),
                    .minimum = params.at("minimum").get<Version>(),
                    .exactly = member<bool>(params, "exactly"),
                    .clean = member<bool>(params, "clean")};
    if (const int branch = member<int>(params, "last_branch"); branch != 0) {
        step.lastBranch = branch;
    }
    return step;
}

Json DriverStep::toJson() const {
    Json params = installer.toJson();
    params.update({{"minimum", minimum},
                   {"exactly", exactly},
                   {"last_branch", numberOrNull(lastBranch)},
                   {"clean", clean}});
    return params;
}

bool DriverStep::isDone(const Look& look) const {
    const Version driver = driverNow(look.stop);
    if (exactly) {
        return driver == installer.version;
    }
    return driver >= minimum && withinBranch(driver, lastBranch);
}

Result<> DriverStep::apply(StepContext& context) const {
    if (context.journal.records("restart").size() >= mostRestarts) {
        std::ignore = context.journal.end("abandoned");
        return fail(Failure::Step, error_code::tooManyRestarts,
                    msg("NVIDIA driver %1 is still not installed after three restarts.")
                        .with(installer.version),
                    msg("Install it by hand from %1, where its installer can show what is wrong.")
                        .with(installer.page));
    }
    TRY(installer.runNvidias(admin_request::driver, {{"clean", clean}},
                             driverNow(context.supervision.stop), context));
    if (driverAwaitsRestart()) {
        TRY(context.journal.record({{"record", "restart"}}));
        return restartNeeded();
    }
    if (context.supervision.stop.stop_requested()) {
        return cancelled();
    }
    if (!isDone(context.look())) {
        return notThereAfterAll(
            admin_request::driver,
            msg("NVIDIA's installer reported success, but driver %1 is not there.")
                .with(installer.version));
    }
    return {};
}

std::vector<Artifact> DriverStep::files() const {
    return installer.files();
}

Result<> DriverStep::undo(const Json& /*change*/, UndoContext& context) {
    context.report.keep(msg("The NVIDIA driver stays. Settings > Apps can remove it."));
    return {};
}

Failed restartNeeded() {
    return fail(Failure::RestartNeeded, error_code::restartNeeded,
                msg("The new NVIDIA driver needs a restart before anything else is installed."),
                msg("Choose Restart, not Shut down. Then run this again."));
}

} // namespace gpuready
