
#include "core/install/plan/decision.h"
#include "core/model/machine/find_toolkits.h"

namespace gpuready {
namespace {

Message driverByHand(const Plan& plan, const Decision& decision) {
    const QString page = decision.catalog.driverPage.toString();
    if (decision.machine.isWsl) {
        return msg("Install driver %1 or newer in Windows, not in WSL, from %2 and run this again.")
            .with(plan.driver.minimum, page);
    }
    for (const QString& distribution : decision.machine.distribution) {
        if (const QString command = decision.catalog.linuxDriverCommands.value(distribution);
            !command.isEmpty()) {
            return msg("Enable your distribution's non-free packages, run \"%1\", restart, and run "
                       "this again. The plan then adapts to the driver that you got.")
                .with(command);
        }
    }
    return msg("Install driver %1 or newer from %2 and run this again after a restart.")
        .with(plan.driver.minimum, page);
}

Step driverStep(const Plan& plan, const Decision& decision) {
    const Version& minimum = plan.driver.minimum;
    const Version& cuda = plan.framework.cuda;
    const Hardware& hardware = decision.hardware;
    if (!plan.usesCuda()) {
        return idleStep("driver", Stage::Driver, msg("No NVIDIA driver is needed"),
                        msg("The CPU build does not use it."));
    }
    if (plan.driver.action == DriverPlan::Action::Keep) {
        return idleStep("driver", Stage::Driver,
                        msg("Keep NVIDIA driver %1").with(hardware.installedDriver),
                        msg("CUDA %1 needs %2 or newer, so this one will do.").with(cuda, minimum));
    }
    Step step = workStep(step_kind::driver, Stage::Driver,
                         msg("Install NVIDIA driver %1 or newer").with(minimum),
                         msg("Driver %1 is too old: CUDA %2 on the %3 needs %4 or newer.")
                             .with(hardware.installedDriver, cuda, plan.gpus.first(), minimum),
                         true);
    if (hardware.policy != Answers::Driver::Auto) {
        step.title = hardware.policy == Answers::Driver::Exact
                         ? msg("Install NVIDIA driver %1").with(hardware.fixedDriver)
                         : msg("Install the latest NVIDIA driver for this card");
        step.reason = msg("It was asked for. CUDA %1 needs %2 or newer.").with(cuda, minimum);
    } else if (hardware.installedDriver.isEmpty()) {
        step.reason = msg("The %1 has no working driver, and CUDA %2 needs %3 or newer.")
                          .with(plan.gpus.first(), cuda, minimum);
    }
    if (decision.machine.os == OsFamily::Linux) {
        step.byHand = driverByHand(plan, decision);
    }
    return step;
}

Step systemWide(Step step, const Decision& decision) {
    step.needsAdmin = true;
    if (decision.machine.os == OsFamily::Linux) {
        step.byHand = msg("Install it with your distribution's package manager, or leave "
                          "\"cuda_scope\" at \"auto\".");
    }
    return step;
}

const Runtime& runtimeInEnvironment(const Plan& plan, const Decision& decision) {
    return *decision.catalog.nvidia.runtimeFor(plan.framework.cuda, plan.framework.cudnn,
                                               decision.machine.os);
}

Step cudaStep(const Plan& plan, const Decision& decision) {
    const Version& cuda = plan.framework.cuda;
    if (!plan.usesCuda()) {
        return idleStep("cuda", Stage::Cuda, msg("No CUDA is needed"),
                        msg("The CPU build does not use it."));
    }
    if (plan.cudaScope == Plan::CudaScope::Wheel) {
        return idleStep("cuda", Stage::Cuda, msg("No CUDA Toolkit is needed"),
                        msg("CUDA %1 comes with the %2 wheel.").with(cuda, plan.frameworkTitle));
    }
    if (plan.cudaScope == Plan::CudaScope::Environment) {
        return idleStep("cuda", Stage::Cuda,
                        msg("The CUDA %1 libraries go into the environment")
                            .with(runtimeInEnvironment(plan, decision).cuda),
                        msg("They are NVIDIA's own wheels, installed with the others. That needs "
                            "no administrator."));
    }
    const Message reason =
        decision.request.framework->cudaInWheel
            ? msg("It was asked for. %1 needs it only to compile extensions.")
                  .with(plan.frameworkTitle)
            : msg("%1 %2 was built for exactly this CUDA, and does not bring it.")
                  .with(plan.frameworkTitle, plan.framework.version);
    if (toolkitAmong(decision.machine.toolkits, cuda)) {
        return idleStep("cuda", Stage::Cuda, msg("Use the installed CUDA Toolkit %1").with(cuda),
                        reason);
    }
    return systemWide(workStep(step_kind::cuda, Stage::Cuda,
                               msg("Install CUDA Toolkit %1, without its old driver").with(cuda),
                               reason),
                      decision);
}

Step cudnnStep(const Plan& plan, const Decision& decision) {
    const Version& cudnn = plan.framework.cudnn;
    if (!plan.usesCuda()) {
        return idleStep("cudnn", Stage::Cudnn, msg("No cuDNN is needed"),
                        msg("The CPU build does not use it."));
    }
    if (decision.request.framework->cudaInWheel) {
        return idleStep("cudnn", Stage::Cudnn, msg("No separate cuDNN is needed"),
                        msg("cuDNN %1 comes with the %2 wheel.").with(cudnn, plan.frameworkTitle));
    }
    const Message reason = msg("%1 runs its convolutions through cuDNN, and was built for %2.")
                               .with(plan.frameworkTitle, cudnn);
    if (plan.cudaScope == Plan::CudaScope::Environment) {
        return idleStep("cudnn", Stage::Cudnn,
                        msg("cuDNN %1 goes into the environment")
                            .with(runtimeInEnvironment(plan, decision).cudnn),
                        reason);
    }
    if (!toolkitHasCudnn(plan, decision.machine)) {
        return systemWide(
            workStep(step_kind::cudnn, Stage::Cudnn, msg("Install cuDNN %1").with(cudnn), reason),
            decision);
    }
    const CudaToolkit toolkit = *toolkitAmong(decision.machine.toolkits, plan.framework.cuda);
    if (decision.machine.os == OsFamily::Windows && !toolkit.hasZlib &&
        decision.catalog.zlibFor(toolkit.cudnn)) {
        return workStep(step_kind::cudnn, Stage::Cudnn,
                        msg("Add zlibwapi.dll to the installed cuDNN %1").with(toolkit.cudnn),
                        msg("This cuDNN may need it, and Windows does not have it."), true);
    }
    return idleStep("cudnn", Stage::Cudnn, msg("Use the installed cuDNN %1").with(toolkit.cudnn),
                    reason);
}

void addPathSteps(std::vector<Step>& steps, const Plan& plan, const Decision& decision) {
    if (decision.machine.canElevate || std::ranges::any_of(steps, &Step::needsAdmin)) {
        steps.push_back(workStep(
            step_kind::cudaPath, Stage::Cudnn,
            msg("Put CUDA %1 first on PATH").with(plan.framework.cuda),
            msg("Programs take the first CUDA that they find. Every other entry stays as it is."),
            true));
    }
    if (!decision.request.framework->cudaInWheel) {
        steps.push_back(
            workStep(step_kind::cudnnCheck, Stage::Cudnn, msg("Check which cuDNN Windows loads"),
                     msg("A stray copy in System32 or Anaconda would win over the right one.")));
    }
}

void addUpdateSteps(std::vector<Step>& steps, const Plan& plan, const Answers& answers) {
    const bool setsDriver =
        steps.front().isWork() || (plan.usesCuda() && answers.driver == Answers::Driver::Exact);
    if (answers.hideDriverUpdates.value_or(setsDriver)) {
        steps.push_back(workStep(
            step_kind::hideUpdates, Stage::Cudnn,
            msg("Hide NVIDIA display drivers in Windows Update"),
            msg("It could replace this driver. Only those on offer today are hidden."), true));
    }
    if (answers.excludeAllDriverUpdates) {
        steps.push_back(workStep(step_kind::excludeDrivers, Stage::Cudnn,
                                 msg("Keep all drivers out of Windows Update"),
                                 excludeDriversExplanation(), true));
    }
}

} // namespace

Message excludeDriversExplanation() {
    return msg("This policy holds back the drivers of every device, security fixes included. "
               "Windows Home may ignore it.");
}

std::vector<Step> nvidiaStepsOf(const Plan& plan, const Decision& decision) {
    std::vector steps{driverStep(plan, decision), cudaStep(plan, decision),
                      cudnnStep(plan, decision)};
    if (decision.machine.os == OsFamily::Windows) {
        if (plan.cudaScope == Plan::CudaScope::System) {
            addPathSteps(steps, plan, decision);
        }
        addUpdateSteps(steps, plan, decision.answers);
    }
    return steps;
}

} // namespace gpuready
