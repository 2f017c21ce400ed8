#include "core/install/plan/decision.h"
#include "core/install/plan/no_fit.h"
#include "core/model/answers/tuning.h"

namespace gpuready {
namespace {

using Messages = std::vector<Message>;

void warnOfCpu(Messages& warnings, const Decision& decision) {
    if (decision.answers.accelerator == Answers::Accelerator::Cpu ||
        decision.request.build == "cpu") {
        return;
    }
    warnings.push_back(decision.whyCpu);
    // Another --stack would only clash with a project's pin. The plan's offer is the way out.
    if (decision.answers.stackVersion.isEmpty() && !decision.request.version.isEmpty() &&
        !decision.hardware.driverIsFixed()) {
        return;
    }
    warnings.push_back(whatWouldUseCuda(decision.request, decision.hardware, decision.machine.os,
                                        decision.catalog));
}

void warnOfCards(Messages& warnings, const Plan& plan, const CudaFit& fit) {
    for (const Card& card : fit.covered) {
        if (card.newerThanCatalog) {
            warnings.push_back(msg("The %1 is newer than this program's catalog. The final test "
                                   "shows whether this build runs on it.")
                                   .with(card.name));
        }
    }
    for (const Card& card : fit.leftOut) {
        warnings.push_back(msg("The %1 is left out: no build and driver suit both it and the %2.")
                               .with(card.name, plan.gpus.first()));
    }
}

void warnOfDriver(Messages& warnings, const Plan& plan, const Decision& decision,
                  const CudaFit& fit) {
    const Machine& machine = decision.machine;
    if (fit.withNewerDriver) {
        warnings.push_back(msg("%1 %2 is newer, but needs driver %3. To get it, update the driver "
                               "or set \"driver\" to \"latest\".")
                               .with(plan.frameworkTitle, fit.withNewerDriver->version,
                                     fit.withNewerDriver->driverFloor));
    }
    if (fit.withSameDriver) {
        warnings.push_back(
            msg("To keep driver %1 and take the older %2 %3, use --driver keep.")
                .with(machine.driver, plan.frameworkTitle, fit.withSameDriver->version));
    }
    const Card* limit = decision.hardware.limitingCard();
    if (limit != nullptr && plan.driver.action != DriverPlan::Action::Keep) {
        warnings.push_back(msg("The driver must be of branch %1 or earlier: later ones do not "
                               "support the %2.")
                               .with(limit->lastBranch.value_or(0), limit->name));
    }
    if (!machine.driverProblem.isEmpty()) {
        warnings.push_back(msg("The NVIDIA driver did not answer (%1). A restart often cures that.")
                               .with(machine.driverProblem));
    }
    constexpr int noDriverInstalled = 28;
    for (const Gpu& gpu : machine.gpus) {
        if (gpu.problemCode != 0 && gpu.problemCode != noDriverInstalled) {
            warnings.push_back(msg("Device Manager reports code %1 for the %2.")
                                   .with(gpu.problemCode, gpuName(gpu, decision.catalog)));
        }
    }
    if (machine.restartPending) {
        warnings.push_back(
            msg("This PC is waiting for a restart. If a step fails, restart first."));
    }
}

void warnOfRights(Messages& warnings, const Plan& plan, const Machine& machine) {
    if (machine.os == OsFamily::Windows && !machine.canElevate && !plan.licenses.isEmpty()) {
        warnings.push_back(msg(
            "Administrator rights are needed for NVIDIA's installers, and this account has none. "
            "Windows will ask for an administrator's password."));
    }
    if (!machine.driverBlockedBy.isEmpty() && plan.findStep(step_kind::driver) != nullptr) {
        warnings.push_back(driverPolicyMessage(machine));
    }
}

void warnOfIdleAnswers(Messages& warnings, const Answers& answers, OsFamily os) {
    if (os == OsFamily::Linux &&
        (answers.hideDriverUpdates == true || answers.excludeAllDriverUpdates)) {
        warnings.push_back(msg("The answers about Windows Update do nothing on Linux."));
    }
    for (const QString& choice : answers.tuning) {
        if (os == OsFamily::Linux && windowsTweaks().contains(choice)) {
            warnings.push_back(windowsSettingOnLinux(choice));
        }
    }
}

} // namespace

Message driverPolicyMessage(const Machine& machine) {
    return msg("A device-installation policy (%1) forbids this PC a new display driver.")
        .with(machine.driverBlockedBy);
}

std::vector<Message> warningsOf(const Plan& plan, const Decision& decision) {
    const Request& request = decision.request;
    Messages warnings = request.warnings;
    if (decision.fit) {
        warnOfCards(warnings, plan, *decision.fit);
        warnOfDriver(warnings, plan, decision, *decision.fit);
        warnOfRights(warnings, plan, decision.machine);
    } else {
        warnOfCpu(warnings, decision);
    }
    if (!request.preferredBuild.isEmpty() && request.preferredBuild != plan.framework.build) {
        warnings.push_back(
            msg("The requirements name the %1 build. On this PC, %2 is used instead.")
                .with(request.preferredBuild, plan.framework.build));
    }
    warnings.push_back(request.stack->warning);
    warnings.insert(warnings.end(), plan.framework.warnings.begin(), plan.framework.warnings.end());
    warnOfIdleAnswers(warnings, decision.answers, decision.machine.os);
    std::erase_if(warnings, std::mem_fn(&Message::isEmpty));
    return warnings;
}

} // namespace gpuready
