#include "core/base/files/files.h"
#include "core/install/plan/decision.h"
#include "core/install/plan/model_steps.h"

#include <algorithm>

namespace gpuready {
namespace {

Step visualCppStep(const Plan& plan, const Planning& planning) {
    const Version& installed = planning.machine.visualCppRuntime;
    if (installed >= planning.catalog.visualCppMinimum) {
        return idleStep(VisualCppStep::traits.name, Stage::Python,
                        msg("Keep the Visual C++ runtime %1").with(installed.first(2)),
                        msg("%1 needs it, and this one is recent enough.").with(plan.main().title));
    }
    return adminStep(
        VisualCppStep(), Stage::Python, msg("Install Microsoft's Visual C++ runtime"),
        installed.isEmpty()
            ? msg("%1 cannot load without it, and this PC has none.").with(plan.main().title)
            : msg("Version %1 is installed, and recent builds can crash below %2.")
                  .with(installed.first(2), planning.catalog.visualCppMinimum));
}

Step pythonStep(const Plan& plan, const Planning& planning) {
    const Candidate& framework = plan.main().build;
    if (planning.answers.environment == Answers::Environment::Conda) {
        return idleStep(
            "python", Stage::Python, msg("Use conda's Python %1").with(plan.python.first(2)),
            msg("%1 %2 runs on it. It comes from the channels that your conda is set to.")
                .with(plan.main().title, framework.version));
    }
    if (!plan.interpreter.isEmpty()) {
        return idleStep("python", Stage::Python,
                        msg("Use Python %1 at %2").with(plan.python, nativePath(plan.interpreter)),
                        msg("It is already here, and %1 %2 runs on it.")
                            .with(plan.main().title, framework.version));
    }
    Step step =
        workStep(PrivatePythonStep(), Stage::Python,
                 msg("Fetch a private Python %1").with(plan.python.first(2)),
                 msg("%1 %2 runs on it, and no suitable Python is installed. This copy changes "
                     "neither PATH nor any other Python.")
                     .with(plan.main().title, framework.version));
    step.id = "python";
    return step;
}

Step venvStep(const Plan& plan, const Planning& planning) {
    const QString folder = nativePath(plan.environment);
    if (planning.answers.environment == Answers::Environment::Existing) {
        return idleStep(VenvStep::traits.name, Stage::Python,
                        msg("Use the environment in %1").with(folder),
                        msg("It was asked for. Its packages may change version."));
    }
    if (planning.answers.environment == Answers::Environment::Conda) {
        return workStep(VenvStep{plan.environment, plan.python.first(2)}, Stage::Python,
                        folder.isEmpty() ? msg("Make a conda environment")
                                         : msg("Make a conda environment in %1").with(folder),
                        msg("Your own conda makes it, and its base environment stays as it is."));
    }
    return workStep(VenvStep{plan.environment}, Stage::Python,
                    folder.isEmpty() ? msg("Make a Python environment")
                                     : msg("Make a Python environment in %1").with(folder),
                    msg("Its packages stay apart from every other program's."));
}

Step packagesStep(const Plan& plan, const Planning& planning) {
    const Component& main = plan.main();
    QStringList others;
    for (const Component& component : plan.components) {
        if (&component != &main) {
            others.append(component.title + ' ' + component.build.version.text() + " (" +
                          component.build.build + ')');
        }
    }
    for (const WantedCompanion& companion : main.build.companions) {
        others.append(companion.package);
    }
    others += plan.pins() + plan.requirements;
    // NVIDIA's wheels have steps of their own.
    others.removeIf([&](const QString& it) {
        return it.startsWith("nvidia-") || main.build.cudaPackages.contains(it);
    });
    constexpr qsizetype mostNamed = 6;
    if (others.size() > mostNamed) {
        others = others.first(mostNamed) << "…";
    }
    const Message title =
        others.isEmpty() ? msg("Install %1 %2 (%3)") : msg("Install %1 %2 (%3) with %4");
    const bool hasOwnName =
        main.build.package != planning.catalog.findStack(main.framework)->package;
    const QString build = hasOwnName ? main.build.package : main.build.build;
    return workStep(PackagesStep(), Stage::Wheel,
                    title.with(main.title, main.build.version, build, others.join(", ")),
                    main.whyThisBuild);
}

Step libraryFoldersStep(const Plan& plan, const Catalog& catalog) {
    LibraryFoldersStep action{.folder = plan.environment};
    if (plan.cudaScope == Plan::CudaScope::System && !plan.cudaLead().bringsCuda) {
        action.toolkit = plan.cudaLead().build.cuda;
    }
    for (const Component& component : plan.components) {
        if (!component.needsLibraryFolders()) {
            continue;
        }
        const Stack& framework = *catalog.findStack(component.framework);
        action.modules.append(framework.module);
        const Stack* lender = lenderOfCuda(component.build, plan, catalog);
        if (framework.sharesCuda && lender != nullptr &&
            !action.lentFolders.contains(lender->libraryFolder)) {
            action.lentFolders.append(lender->libraryFolder);
        }
        for (const QString& name : framework.variables.keys()) {
            action.variables[name.toStdString()] = framework.variables[name];
        }
    }
    return workStep(
        action, Stage::Wheel, msg("Make the environment use its own CUDA"),
        msg("It then works from any editor, and beside environments that need another."));
}

Step dataFilesStep(const Plan& plan, const Answers& answers) {
    QStringList names;
    std::ranges::transform(answers.files, std::back_inserter(names), &WantedFiles::name);
    return workStep(DataFilesStep{plan.environment}, Stage::Wheel,
                    msg("Copy %1").with(names.join(", ")),
                    msg("The answers name these files. Each copy is checked by its hash."));
}

Step verifyStep(const Component& component, const Plan& plan, const Catalog& catalog) {
    VerificationTask task{catalog.scriptsOf(*catalog.findStack(component.stack)),
                          VerificationTask::Expect::Cpu, component.capabilitiesLeftOut};
    const QString cards = component.gpus.join(", ");
    const bool isAlone = plan.components.size() == 1;
    Message title =
        isAlone ? msg("Test it on the CPU") : msg("Test %1 on the CPU").with(component.title);
    if (component.usesCuda()) {
        task.expect = VerificationTask::Expect::Cuda;
        task.whileWaiting = catalog.findStack(component.framework)->gpuWait;
        title = isAlone ? msg("Test it on the %1").with(cards)
                        : msg("Test %1 on the %2").with(component.title, cards);
    }
    return workStep(VerifyStep{plan.environment, task}, Stage::Verify, title,
                    msg("A real computation is run, and checked against the exact answer."));
}

bool asksForMoreThanFrameworks(const Planning& planning) {
    QStringList own;
    for (const WantedFramework& each : planning.wanted.frameworks) {
        own += each.framework->ownPackages();
    }
    return !planning.answers.projectPath().isEmpty() ||
           std::ranges::any_of(planning.answers.packages,
                               [&](const Requirement& it) { return !own.contains(it.name); });
}

} // namespace

Step importsStep(const QString& environment) {
    return workStep(ImportsStep{environment}, Stage::Verify, msg("Test that the packages import"),
                    msg("Each package that was asked for is imported, and so is what the project's "
                        "scripts need."));
}

std::vector<Step> stepsOf(const Plan& plan, const Planning& planning) {
    std::vector<Step> steps = nvidiaStepsOf(plan, planning);
    if (planning.machine.os == OsFamily::Windows) {
        steps.push_back(visualCppStep(plan, planning));
    }
    steps.insert(steps.end(), {pythonStep(plan, planning), venvStep(plan, planning),
                               packagesStep(plan, planning)});
    if (std::ranges::any_of(plan.components, &Component::needsLibraryFolders)) {
        steps.push_back(libraryFoldersStep(plan, planning.catalog));
    }
    steps.push_back(
        workStep(PipSettingsStep(), Stage::Wheel, msg("Protect this build from pip"),
                 msg("A later \"pip install\" could otherwise replace it with another one.")));
    if (!planning.answers.files.empty()) {
        steps.push_back(dataFilesStep(plan, planning.answers));
    }
    std::ranges::copy(modelStepsOf(plan.environment, planning.answers, planning.request.modelCache),
                      std::back_inserter(steps));
    std::ranges::copy(tuningStepsOf(plan, planning), std::back_inserter(steps));
    for (const Component& component : plan.components) {
        steps.push_back(verifyStep(component, plan, planning.catalog));
    }
    if (asksForMoreThanFrameworks(planning)) {
        steps.push_back(importsStep(plan.environment));
    }
    makeIdsUnique(steps);
    return steps;
}

} // namespace gpuready
