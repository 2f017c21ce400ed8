#include "core/install/plan/build_order.h"
#include "core/install/plan/decision.h"
#include "core/install/plan/no_fit.h"
#include "core/model/answers/tuning.h"

namespace gpuready {
namespace {

using Messages = std::vector<Message>;

void warnOfCpu(Messages& warnings, const Decision& decision, const Planning& planning) {
    if (planning.answers.accelerator == Answers::Accelerator::Cpu ||
        decision.wanted.build == "cpu") {
        return;
    }
    if (decision.isMeantForCpu && planning.hardware.cards.empty()) {
        return;
    }
    warnings.push_back(decision.whyCpu);
    if (decision.wanted.cpuPackage.isEmpty()) {
        warnings.push_back(
            wslHint(decision.wanted, planning.hardware, planning.machine.os, planning.catalog));
    }
    if (decision.isMeantForCpu) {
        return;
    }
    // Another --stack would only clash with a project's pin. The plan's offer is the way out.
    if (planning.answers.stackVersion.isEmpty() && !decision.wanted.version.isEmpty() &&
        !planning.hardware.driverIsFixed()) {
        return;
    }
    warnings.push_back(whatWouldUseCuda(decision.wanted, planning.hardware, planning.machine.os,
                                        planning.catalog));
}

void warnOfCards(Messages& warnings, const CudaFit& fit, const Candidate& build,
                 const Stack& framework) {
    for (const Card& card : fit.covered) {
        if (const Version needed = releaseNeededBy(card, build, framework); !needed.isEmpty()) {
            warnings.push_back(
                msg("%1 %2 is older than the %3. Most of it works there, but what it "
                    "compiles while it runs fails before version %4.")
                    .with(framework.title, build.version, card.name, needed));
        }
        if (card.newerThanCatalog) {
            warnings.push_back(msg("The %1 is newer than this program's catalog. The final test "
                                   "shows whether this build runs on it.")
                                   .with(card.name));
        }
    }
    for (const Card& card : fit.leftOut) {
        warnings.push_back(msg("The %1 is left out: no build and driver suit both it and the %2.")
                               .with(card.name, fit.covered.front().name));
    }
}

void warnOfDriver(Messages& warnings, const Plan& plan, const QString& title, const CudaFit& fit,
                  const Planning& planning) {
    const Machine& machine = planning.machine;
    if (fit.withNewerDriver) {
        warnings.push_back(
            msg("%1 %2 is newer, but needs driver %3. To get it, update the driver "
                "or set \"driver\" to \"latest\".")
                .with(title, fit.withNewerDriver->version, fit.withNewerDriver->driverFloor));
    }
    if (fit.withSameDriver) {
        warnings.push_back(msg("To keep driver %1 and take the older %2 %3, use --driver keep.")
                               .with(machine.driver, title, fit.withSameDriver->version));
    }
    const Card* limit = planning.hardware.limitingCard();
    if (limit != nullptr && plan.driver.action != DriverPlan::Action::Keep) {
        warnings.push_back(msg("The driver must be of branch %1 or earlier: later ones do not "
                               "support the %2.")
                               .with(limit->lastBranch.value_or(0), limit->name));
    }
    if (!machine.driverProblem.isEmpty()) {
        warnings.push_back(msg("The NVIDIA driver did not answer (%1). A restart often fixes that.")
                               .with(machine.driverProblem));
    }
    constexpr int noDriverInstalled = 28;
    for (const Gpu& gpu : machine.gpus) {
        if (gpu.problemCode != 0 && gpu.problemCode != noDriverInstalled) {
            warnings.push_back(msg("Device Manager reports code %1 for the %2.")
                                   .with(gpu.problemCode, gpuName(gpu, planning.catalog)));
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
    if (!machine.driverBlockedBy.isEmpty() && plan.has<DriverStep>()) {
        warnings.push_back(driverPolicyMessage(machine));
    }
}

void warnOfToolkit(Messages& warnings, const Plan& plan, const Planning& planning) {
    const auto* toolkit = findStep<ToolkitStep>(plan.steps);
    const Catalog& catalog = planning.catalog;
    if (toolkit != nullptr && planning.machine.os == OsFamily::Windows &&
        planning.answers.from.isEmpty() &&
        std::ranges::none_of(
            catalog.downloadsOf(software::toolkit, OsFamily::Windows),
            [&](const Download& it) { return it.version.startsWith(toolkit->cuda); })) {
        warnings.push_back(
            msg("No source of CUDA Toolkit %1 can be verified, so GPU Ready does not fetch it. "
                "Download its installer from %2, and give it with --from.")
                .with(toolkit->cuda, catalog.nvidia.toolkitPage.toString()));
    }
}

void warnOfBuild(Messages& warnings, const Candidate& build, const WantedFramework& wanted) {
    warnings.push_back(wanted.stack->warning);
    warnings.insert(warnings.end(), build.warnings.begin(), build.warnings.end());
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
    return msg("A device-installation policy (%1) does not allow a new display driver on this PC.")
        .with(machine.driverBlockedBy);
}

std::vector<Message> warningsOf(const Plan& plan, const std::vector<Decision>& decisions,
                                const Planning& planning) {
    Messages warnings = planning.wanted.warnings;
    for (std::size_t at = 0; at < decisions.size(); ++at) {
        const Decision& decision = decisions[at];
        const Component& component = plan.components[at];
        if (decision.fit) {
            warnOfCards(warnings, *decision.fit, component.build, *decision.wanted.framework);
            warnOfDriver(warnings, plan, component.title, *decision.fit, planning);
            warnOfRights(warnings, plan, planning.machine);
        } else {
            warnOfCpu(warnings, decision, planning);
        }
        warnOfBuild(warnings, component.build, decision.wanted);
    }
    warnOfToolkit(warnings, plan, planning);
    if (planning.machine.hasSmartAppControl) {
        warnings.push_back(
            msg("Smart App Control is on. It may block the unsigned files in Python's packages, "
                "with error 4551. It allows no exceptions, and can only be turned off: Windows "
                "Security > App & browser control."));
    }
    warnOfIdleAnswers(warnings, planning.answers, planning.machine.os);
    if (std::ranges::any_of(decisions, &Decision::lacksCard)) {
        warnings.push_back(
            msg("The installed CUDA build stays. It is tested only on the CPU this time."));
    }
    Messages eachOnce;
    addNew(eachOnce, warnings);
    return eachOnce;
}

} // namespace gpuready
