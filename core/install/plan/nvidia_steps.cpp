
#include "core/install/plan/decision.h"
#include "core/model/machine/find_toolkits.h"

namespace gpuready {
namespace {

Message driverByHand(const Plan& plan, const Planning& planning) {
    const QString page = planning.catalog.driverPage.toString();
    if (planning.machine.isWsl) {
        return msg("Install driver %1 or newer in Windows, not in WSL, from %2 and run this again.")
            .with(plan.driver.minimum, page);
    }
    for (const QString& distribution : planning.machine.distribution) {
        if (const DriverCommand known = planning.catalog.linuxDriverCommands.value(distribution);
            !known.command.isEmpty() &&
            std::ranges::all_of(planning.hardware.cards, [&](const Card& it) {
                return it.capability >= known.oldestCapability;
            })) {
            return msg("Enable your distribution's non-free packages, run \"%1\", restart, and run "
                       "this again. The plan then adapts to the driver that you got.")
                .with(known.command);
        }
    }
    return msg("Install driver %1 or newer from %2 and run this again after a restart.")
        .with(plan.driver.minimum, page);
}

Step driverStep(const Plan& plan, const Planning& planning) {
    const Version& minimum = plan.driver.minimum;
    const Version& cuda = plan.cudaLead().build.cuda;
    const Hardware& hardware = planning.hardware;
    if (!plan.usesCuda()) {
        return idleStep("driver", Stage::Driver, msg("No NVIDIA driver is needed"),
                        msg("The CPU build does not use it."));
    }
    if (plan.driver.action == DriverPlan::Action::Keep) {
        return idleStep(
            "driver", Stage::Driver, msg("Keep NVIDIA driver %1").with(hardware.installedDriver),
            msg("CUDA %1 needs %2 or newer, so this one is new enough.").with(cuda, minimum));
    }
    Step step = adminStep(DriverStep{.minimum = minimum,
                                     .exactly = hardware.policy == Answers::Driver::Exact,
                                     .lastBranch = plan.driver.lastBranch,
                                     .clean = planning.answers.cleanDriverInstall},
                          Stage::Driver, msg("Install NVIDIA driver %1 or newer").with(minimum),
                          msg("Driver %1 is too old: CUDA %2 on the %3 needs %4 or newer.")
                              .with(hardware.installedDriver, cuda, plan.gpus().first(), minimum));
    if (hardware.policy != Answers::Driver::Auto) {
        step.title = hardware.policy == Answers::Driver::Exact
                         ? msg("Install NVIDIA driver %1").with(hardware.fixedDriver)
                         : msg("Install the latest NVIDIA driver for this card");
        step.reason = msg("It was asked for. CUDA %1 needs %2 or newer.").with(cuda, minimum);
    } else if (hardware.installedDriver.isEmpty()) {
        step.reason = msg("The %1 has no working driver, and CUDA %2 needs %3 or newer.")
                          .with(plan.gpus().first(), cuda, minimum);
    }
    if (planning.machine.os == OsFamily::Linux) {
        step.byHand = driverByHand(plan, planning);
    }
    return step;
}

Step systemWide(Step step, const Planning& planning) {
    step.needsAdmin = true;
    if (planning.machine.os == OsFamily::Linux) {
        step.byHand = msg("Install it with your distribution's package manager, or leave "
                          "\"cuda_scope\" at \"auto\".");
    }
    return step;
}

const Runtime& runtimeInEnvironment(const Plan& plan, const Planning& planning) {
    return *planning.catalog.nvidia.runtimeFor(plan.cudaLead().build.cuda,
                                               plan.cudaLead().build.cudnn, planning.machine.os);
}

Step cudaStep(const Plan& plan, const Planning& planning) {
    const Version& cuda = plan.cudaLead().build.cuda;
    if (!plan.usesCuda()) {
        return idleStep("cuda", Stage::Cuda, msg("No CUDA is needed"),
                        msg("The CPU build does not use it."));
    }
    const Component& lead = plan.cudaLead();
    const bool isInWheel = lead.bringsCuda && lead.build.cudaPackages.isEmpty();
    if (isInWheel && plan.cudaScope != Plan::CudaScope::System) {
        return idleStep("cuda", Stage::Cuda, msg("No CUDA Toolkit is needed"),
                        msg("CUDA %1 comes with the %2 wheel.").with(cuda, plan.cudaLead().title));
    }
    if (plan.cudaScope == Plan::CudaScope::Environment) {
        return idleStep("cuda", Stage::Cuda,
                        msg("The CUDA %1 libraries go into the environment").with(cuda.first(1)),
                        msg("They are NVIDIA's own wheels, installed with the others. That needs "
                            "no administrator."));
    }
    const Message reason =
        plan.cudaLead().bringsCuda
            ? msg("It was asked for. %1 needs it only to compile extensions.")
                  .with(plan.cudaLead().title)
            : msg("%1 %2 was built for exactly this CUDA, and does not include it.")
                  .with(plan.cudaLead().title, plan.cudaLead().build.version);
    if (toolkitAmong(planning.machine.toolkits, cuda)) {
        return idleStep("cuda", Stage::Cuda, msg("Use the installed CUDA Toolkit %1").with(cuda),
                        reason);
    }
    return systemWide(workStep(ToolkitStep{cuda}, Stage::Cuda,
                               msg("Install CUDA Toolkit %1, without its old driver").with(cuda),
                               reason),
                      planning);
}

Step cudnnStep(const Plan& plan, const Planning& planning) {
    const Version& cuda = plan.cudaLead().build.cuda;
    const Version& cudnn = plan.cudaLead().build.cudnn;
    if (!plan.usesCuda()) {
        return idleStep("cudnn", Stage::Cudnn, msg("No cuDNN is needed"),
                        msg("The CPU build does not use it."));
    }
    if (cudnn.isEmpty()) {
        return idleStep("cudnn", Stage::Cudnn, msg("No cuDNN is needed"),
                        msg("%1 does not use it.").with(plan.cudaLead().title));
    }
    if (!plan.cudaLead().needsLibraryFolders()) {
        return idleStep(
            "cudnn", Stage::Cudnn, msg("No separate cuDNN is needed"),
            msg("cuDNN %1 comes with the %2 wheel.").with(cudnn, plan.cudaLead().title));
    }
    const Message reason = msg("%1 runs its convolutions through cuDNN, and was built for %2.")
                               .with(plan.cudaLead().title, cudnn);
    if (plan.cudaScope == Plan::CudaScope::Environment || plan.cudaLead().bringsCuda) {
        const Version wheel = plan.cudaLead().bringsCuda
                                  ? cudnn.first(1)
                                  : runtimeInEnvironment(plan, planning).cudnn;
        return idleStep("cudnn", Stage::Cudnn,
                        msg("cuDNN %1 goes into the environment").with(wheel), reason);
    }
    if (!toolkitHasCudnn(plan, planning.machine)) {
        return systemWide(workStep(CudnnStep{cuda, cudnn}, Stage::Cudnn,
                                   msg("Install cuDNN %1").with(cudnn), reason),
                          planning);
    }
    const CudaToolkit toolkit = *toolkitAmong(planning.machine.toolkits, cuda);
    if (planning.machine.os == OsFamily::Windows && !toolkit.hasZlib &&
        planning.catalog.zlibFor(toolkit.cudnn)) {
        return adminStep(CudnnStep{cuda, cudnn}, Stage::Cudnn,
                         msg("Add zlibwapi.dll to the installed cuDNN %1").with(toolkit.cudnn),
                         msg("This cuDNN may need it, and Windows does not have it."));
    }
    return idleStep("cudnn", Stage::Cudnn, msg("Use the installed cuDNN %1").with(toolkit.cudnn),
                    reason);
}

void addPathSteps(std::vector<Step>& steps, const Plan& plan, const Machine& machine) {
    const Version& cuda = plan.cudaLead().build.cuda;
    if (machine.canElevate || std::ranges::any_of(steps, &Step::needsAdmin)) {
        steps.push_back(adminStep(
            CudaPathStep{cuda}, Stage::Cudnn, msg("Put CUDA %1 first on PATH").with(cuda),
            msg("Programs take the first CUDA that they find. Every other entry stays as it is.")));
    }
    if (!plan.cudaLead().bringsCuda) {
        const CudnnCheckStep check{.cuda = cuda,
                                   .condaFolders = CudnnCheckStep::condaFoldersOf(machine),
                                   .required = true};
        steps.push_back(workStep(
            check, Stage::Cudnn, msg("Check which cuDNN Windows loads"),
            msg("Another copy in System32 or Anaconda would be loaded instead of the right one.")));
    }
}

void addUpdateSteps(std::vector<Step>& steps, const Plan& plan, const Answers& answers) {
    const bool setsDriver =
        steps.front().isWork() || (plan.usesCuda() && answers.driver == Answers::Driver::Exact);
    if (answers.hideDriverUpdates.value_or(setsDriver)) {
        steps.push_back(adminStep(HideUpdatesStep(), Stage::Verify,
                                  msg("Hide NVIDIA display drivers in Windows Update"),
                                  msg("It could replace this driver. Only the drivers that are "
                                      "offered today are hidden.")));
    }
    if (answers.excludeAllDriverUpdates) {
        steps.push_back(adminStep(ExcludeDriversStep(), Stage::Cudnn,
                                  msg("Keep all drivers out of Windows Update"),
                                  excludeDriversExplanation()));
    }
}

} // namespace

Message excludeDriversExplanation() {
    return msg("This policy blocks driver updates for every device, security fixes included. "
               "Windows Home may ignore it.");
}

std::vector<Step> nvidiaStepsOf(const Plan& plan, const Planning& planning) {
    std::vector steps{driverStep(plan, planning), cudaStep(plan, planning),
                      cudnnStep(plan, planning)};
    if (planning.machine.os == OsFamily::Windows) {
        if (plan.cudaScope == Plan::CudaScope::System) {
            addPathSteps(steps, plan, planning.machine);
        }
        addUpdateSteps(steps, plan, planning.answers);
    }
    return steps;
}

} // namespace gpuready
