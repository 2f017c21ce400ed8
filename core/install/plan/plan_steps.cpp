#include "core/base/files/files.h"
#include "core/install/plan/decision.h"

#include <algorithm>

namespace gpuready {
namespace {

Step visualCppStep(const Plan& plan, const Decision& decision) {
    const Version& installed = decision.machine.visualCppRuntime;
    if (installed >= decision.catalog.visualCppMinimum) {
        return idleStep(
            step_kind::visualCpp, Stage::Python,
            msg("Keep the Visual C++ runtime %1").with(installed.first(2)),
            msg("%1 needs it, and this one is recent enough.").with(plan.frameworkTitle));
    }
    return workStep(
        step_kind::visualCpp, Stage::Python, msg("Install Microsoft's Visual C++ runtime"),
        installed.isEmpty()
            ? msg("%1 cannot load without it, and this PC has none.").with(plan.frameworkTitle)
            : msg("Version %1 is installed, and recent builds can crash below %2.")
                  .with(installed.first(2), decision.catalog.visualCppMinimum),
        true);
}

Step pythonStep(const Plan& plan, const Decision& decision) {
    const Candidate& framework = plan.framework;
    if (decision.answers.environment == Answers::Environment::Conda) {
        return idleStep(
            "python", Stage::Python, msg("Use conda's Python %1").with(plan.python.first(2)),
            msg("%1 %2 runs on it. It comes from the channels that your conda is set to.")
                .with(plan.frameworkTitle, framework.version));
    }
    if (!plan.interpreter.isEmpty()) {
        return idleStep("python", Stage::Python,
                        msg("Use Python %1 at %2").with(plan.python, nativePath(plan.interpreter)),
                        msg("It is already here, and %1 %2 runs on it.")
                            .with(plan.frameworkTitle, framework.version));
    }
    Step step =
        workStep(step_kind::privatePython, Stage::Python,
                 msg("Fetch a private Python %1").with(plan.python.first(2)),
                 msg("%1 %2 runs on it, and no suitable Python is installed. This copy changes "
                     "neither PATH nor any other Python.")
                     .with(plan.frameworkTitle, framework.version));
    step.id = "python";
    return step;
}

Step venvStep(const Plan& plan, const Decision& decision) {
    const QString folder = nativePath(plan.environment);
    if (decision.answers.environment == Answers::Environment::Existing) {
        return idleStep(step_kind::venv, Stage::Python,
                        msg("Use the environment in %1").with(folder),
                        msg("It was asked for. Its packages may change version."));
    }
    if (decision.answers.environment == Answers::Environment::Conda) {
        return workStep(step_kind::venv, Stage::Python,
                        folder.isEmpty() ? msg("Make a conda environment")
                                         : msg("Make a conda environment in %1").with(folder),
                        msg("Your own conda makes it, and its base environment stays as it is."));
    }
    return workStep(step_kind::venv, Stage::Python,
                    folder.isEmpty() ? msg("Make a Python environment")
                                     : msg("Make a Python environment in %1").with(folder),
                    msg("Its packages stay apart from every other program's."));
}

Message whyThisBuild(const Plan& plan, const Decision& decision) {
    if (!decision.whyThisBuild.isEmpty()) {
        return decision.whyThisBuild;
    }
    if (!decision.fit) {
        return decision.whyCpu;
    }
    const Card& card = decision.fit->covered.front();
    if (card.newerThanCatalog) {
        return msg("It is the newest build, and so the likeliest to know the %1.").with(card.name);
    }
    Message reason =
        msg("It is the newest release with code for the %1 (%2, compute capability %3).");
    if (!decision.request.version.isEmpty()) {
        reason = msg("This version was asked for, and this build has code for the %1 (%2, compute "
                     "capability %3).");
    } else if (decision.fit->withNewerDriver || decision.hardware.driverIsFixed()) {
        reason = msg("It is the newest release that runs on this driver and has code for the %1 "
                     "(%2, compute capability %3).");
    } else if (plan.gpus.size() > 1) {
        return msg("It is the newest release with code for each of: %1.")
            .with(plan.gpus.join(", "));
    } else if (!decision.request.python.isEmpty() || !decision.request.cuda.isEmpty() ||
               !decision.request.versions.isEmpty()) {
        reason = msg("It is the newest release that meets the answers and has code for the %1 (%2, "
                     "compute capability %3).");
    }
    return reason.with(card.name, card.generation, card.capability);
}

Step packagesStep(const Plan& plan, const Decision& decision) {
    const Candidate& framework = plan.framework;
    QStringList others;
    for (const WantedCompanion& companion : framework.companions) {
        others.append(companion.package);
    }
    others += framework.pins + plan.requirements;
    // NVIDIA's wheels have steps of their own.
    others.removeIf([](const QString& it) { return it.startsWith("nvidia-"); });
    constexpr qsizetype mostNamed = 6;
    if (others.size() > mostNamed) {
        others = others.first(mostNamed) << "…";
    }
    const Message title =
        others.isEmpty() ? msg("Install %1 %2 (%3)") : msg("Install %1 %2 (%3) with %4");
    const bool ownName = framework.package != decision.request.framework->package;
    return workStep(step_kind::packages, Stage::Wheel,
                    title.with(plan.frameworkTitle, framework.version,
                               ownName ? framework.package : framework.build, others.join(", ")),
                    whyThisBuild(plan, decision));
}

Step verifyStep(const Plan& plan) {
    return workStep(
        step_kind::verify, Stage::Verify,
        plan.usesCuda() ? msg("Prove it on the %1").with(plan.gpus.join(", "))
                        : msg("Prove it on the CPU"),
        msg("A matrix product and a convolution are computed and checked against the exact "
            "answer."));
}

} // namespace

std::vector<Step> stepsOf(const Plan& plan, const Decision& decision) {
    std::vector<Step> steps = nvidiaStepsOf(plan, decision);
    if (decision.machine.os == OsFamily::Windows) {
        steps.push_back(visualCppStep(plan, decision));
    }
    steps.insert(steps.end(), {pythonStep(plan, decision), venvStep(plan, decision),
                               packagesStep(plan, decision)});
    if (plan.usesCuda() && !decision.request.framework->cudaInWheel) {
        steps.push_back(workStep(
            step_kind::libraryFolders, Stage::Wheel, msg("Tie the environment to its own CUDA"),
            msg("It then works from any editor, and beside environments that need another.")));
    }
    steps.push_back(
        workStep(step_kind::pipSettings, Stage::Wheel, msg("Protect this build from pip"),
                 msg("A later \"pip install\" could otherwise replace it with another one.")));
    std::ranges::copy(tuningStepsOf(plan, decision), std::back_inserter(steps));
    steps.push_back(verifyStep(plan));
    return steps;
}

} // namespace gpuready
