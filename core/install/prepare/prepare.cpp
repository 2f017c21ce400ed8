#include "core/install/prepare/prepare.h"

#include "core/base/files/files.h"
#include "core/base/text/nearest.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/plan/lock_answers.h"
#include "core/install/plan/project_pins.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/installed_build.h"
#include "core/install/prepare/usable_folder.h"
#include "core/install/resolve/sources.h"
#include "core/install/steps/step_kinds.h"
#include "core/model/answers/user_paths.h"
#include "core/model/machine/find_pythons.h"
#include "core/model/project/requirements_file.h"
#include "core/platform/folders.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/receipt.h"

#include <QFileInfo>

namespace gpuready {
namespace {

using EnvironmentKind = PythonEnvironment::Kind;

Result<> requireKnownMirror(const QString& mirror, const Catalog& catalog) {
    QStringList known{"auto"};
    for (const Mirror& each : catalog.mirrors) {
        known.append(each.id);
    }
    if (mirror.isEmpty() || known.contains(mirror)) {
        return {};
    }
    return fail(Failure::Input, error_code::unknownMirror,
                msg("There is no mirror named \"%1\".").with(mirror),
                msg("The nearest is \"%1\". The mirrors are: %2.")
                    .with(nearestWord(mirror, known), known.join(", ")));
}

Result<> useInterpreter(Setup& setup, const QString& interpreter, const std::stop_token& stop) {
    const PythonInstall python = TRY(inspectPython(interpreter, stop));
    setup.answers.interpreter = python.interpreter;
    setup.machine.pythons.push_back(python);
    return {};
}

/// An environment keeps the Python that it was made with. Gives that Python's version, if any.
Result<Version> keepEnvironmentsPython(Setup& setup, const std::stop_token& stop) {
    Answers& answers = setup.answers;
    const auto environment = PythonEnvironment::at(answers.dir);
    Version has = environment.pythonVersion();
    // "venv" is the default, so it is no request to turn a conda environment of ours into one.
    if (environment.ours && environment.kind == EnvironmentKind::Conda &&
        answers.environment == Answers::Environment::Venv) {
        answers.environment = Answers::Environment::Conda;
    }
    if (has.isEmpty() || condaIsUnfinished(environment) ||
        (!environment.ours && answers.environment != Answers::Environment::Existing)) {
        return Version();
    }
    const Version asked =
        answers.interpreter.isEmpty() ? answers.python : setup.machine.pythons.back().version;
    if (!asked.isEmpty() && !asked.startsWith(has)) {
        return fail(Failure::Input, error_code::folderHasOtherPython,
                    msg("The environment in %1 has Python %2, not %3.")
                        .with(nativePath(answers.dir), has, asked),
                    msg("Choose a new folder with --dir, or leave the Python out."));
    }
    // If its Python has been removed or upgraded, another of the same version takes over.
    const auto python = inspectPython(environment.interpreter, stop);
    if (python && python->version.startsWith(has)) {
        answers.interpreter = python->interpreter;
        setup.machine.pythons.push_back(*python);
        setup.hasWorkingPython = true;
    } else {
        answers.python = has;
    }
    return has;
}

/// A path that means nothing here stays as typed, so that its plan can still be shown.
QString localOrAsTyped(const QString& path) {
    return localPath(path).value_or(path);
}

Result<> requireSupportedAnswers(const Answers& answers) {
    TRY(condaNeededBy(answers));
    if (!answers.lockFile.isEmpty() && !answers.bundle.isEmpty()) {
        return fail(Failure::Input, error_code::notSupported,
                    msg("An export cannot be rebuilt from a bundle, which has a lock of its own."),
                    msg("Leave one of them out. Wheels that you have can be given with --from."));
    }
    for (const QString& path : answers.from) {
        if (!QFileInfo::exists(TRY(localPath(path)))) {
            return fail(Failure::Input, error_code::readFailed,
                        msg("%1 does not exist.").with(nativePath(path)),
                        msg("Correct the path after --from, or in \"from\"."));
        }
    }
    return {};
}

} // namespace

Result<Setup> prepare(const Workspace& workspace, Answers given, const std::stop_token& stop) {
    if (given.bundle.isEmpty()) {
        return prepareAsGiven(workspace, std::move(given), stop);
    }
    const auto manifest = readManifest(
        isWebUrl(QUrl(given.bundle)) ? given.bundle : localOrAsTyped(given.bundle), stop);
    if (manifest) {
        return prepareFromBundle(workspace, std::move(given), *manifest, stop);
    }
    // The plan can still be read, perhaps on a PC that has no way to the bundle.
    Setup setup = TRY(prepareAsGiven(workspace, std::move(given), stop));
    setup.bundled = Failed(manifest.error());
    setup.plan.warnings.push_back(
        msg("The bundle could not be read, so this plan may differ from the one that runs."));
    return setup;
}

Result<Setup> prepareAsGiven(const Workspace& workspace, Answers given,
                             const std::stop_token& stop) {
    const Workspace placed = workspace.isThisPc && !given.location.isEmpty()
                                 ? movedTo(workspace, homeAt(localOrAsTyped(given.location)))
                                 : workspace;
    Setup setup{placed.home, placed.catalog, placed.machine, std::move(given)};
    Answers& answers = setup.answers;
    TRY(requireKnownMirror(answers.mirror, setup.catalog));
    RequirementsFile file;
    if (!answers.requirementsFile.isEmpty()) {
        file = fittedTo(TRY(readRequirementsFile(TRY(localPath(answers.requirementsFile)))),
                        setup.machine.os, setup.catalog);
        answers.packages.insert(answers.packages.end(), file.requirements.begin(),
                                file.requirements.end());
    }
    if (!answers.lockFile.isEmpty()) {
        const LockFile lock = TRY(readLockFile(TRY(localPath(answers.lockFile))));
        answers = TRY(withLock(answers, lock, setup.machine.os, setup.catalog));
        std::ranges::transform(lock.notLocked, std::back_inserter(file.warnings),
                               &UnpinnedPackage::sentence);
    }
    Version environmentsPython;
    if (workspace.isThisPc) {
        answers.dir =
            answers.dir.isEmpty() ? TRY(defaultFolder(setup)) : localOrAsTyped(answers.dir);
        std::ranges::transform(answers.from, answers.from.begin(), localOrAsTyped);
        if (!answers.interpreter.isEmpty()) {
            TRY(useInterpreter(setup, TRY(localPath(answers.interpreter)), stop));
        }
        environmentsPython = TRY(keepEnvironmentsPython(setup, stop));
        answers.installed = buildToKeep(setup);
    }
    auto plan = makePlan(answers, setup.machine, setup.catalog);
    if (!plan && plan.error().code == error_code::noSuchPython && !environmentsPython.isEmpty()) {
        plan.error().hint =
            msg("The environment in %1 has Python %2. Choose a new folder with --dir.")
                .with(nativePath(answers.dir), environmentsPython);
    }
    setup.plan = TRY(std::move(plan));
    setup.plan.warnings.insert(setup.plan.warnings.end(), file.warnings.begin(),
                               file.warnings.end());
    if (const auto conda = workspace.isThisPc ? condaNeededBy(answers) : Result<QString>();
        !conda) {
        setup.plan.warnings.push_back(conda.error().message);
    }
    return setup;
}

Result<> requireInstallable(const Setup& setup) {
    TRY(requireSupportedAnswers(setup.answers));
    TRY(setup.bundled.value_or(Lock()));
    if (!setup.answers.location.isEmpty()) {
        TRY(localPath(setup.answers.location));
        TRY(requireWritable(setup.home.root));
    }
    TRY(requireUsableFolder(setup.answers));
    TRY(verificationTaskOf(setup.plan, setup.catalog));
    TRY(checkUserWheels(setup));
    if (!setup.machine.driverBlockedBy.isEmpty() &&
        setup.plan.findStep(step_kind::driver) != nullptr) {
        return fail(
            Failure::Step, error_code::driverBlocked, driverPolicyMessage(setup.machine),
            msg("Nothing was changed. Have it lifted in Group Policy, under Computer Configuration "
                "> Administrative "
                "Templates > System > Device Installation > Device Installation Restrictions."));
    }
    for (const Step& step : setup.plan.steps) {
        if (!step.byHand.isEmpty()) {
            return fail(
                Failure::Step, error_code::manualStep,
                msg("Nothing was changed, because GPU Ready does not take this step on Linux:"),
                step.byHand, {step.title, step.reason});
        }
    }
    return {};
}

Result<> requireCardUsed(const Setup& setup) {
    const Answers& answers = setup.answers;
    const auto usual = makePlan({}, setup.machine, setup.catalog);
    if (setup.plan.cardIsAway) {
        return fail(Failure::NoFit, error_code::cardAway,
                    msg("%1 was set up for an NVIDIA card, which cannot be used just now:")
                        .with(nativePath(setup.plan.environment)),
                    msg("Check the card and its driver, or set \"accelerator\" to \"cpu\"."),
                    {setup.plan.whyCpu});
    }
    if (setup.plan.usesCuda() || answers.asksForCpu() || !usual || !usual->usesCuda()) {
        return {};
    }
    Failed failed =
        fail(Failure::NoFit, error_code::cardUnused,
             msg("These answers would leave the %1 unused:").with(usual->gpus.first()),
             msg("Choose a stack or version that can use it, or set \"accelerator\" to \"cpu\"."),
             {setup.plan.whyCpu});
    failed.value().offer = setup.plan.offer;
    return failed;
}

Result<> requireLicensesAccepted(const Setup& setup) {
    if (!setup.plan.licenses.isEmpty() && !setup.answers.acceptLicenses) {
        std::vector<Message> licenses;
        for (const QUrl& license : setup.plan.licenses) {
            licenses.push_back(verbatim(license.toString()));
        }
        return fail(Failure::Input, error_code::licensesNotAccepted,
                    msg("Nothing was changed, because NVIDIA's licences have not been accepted:"),
                    msg("If you accept them, set \"accept_licenses\" to true in the answer file."),
                    licenses);
    }
    return {};
}

Result<> requireSilentlyInstallable(const Setup& setup) {
    TRY(requireCardUsed(setup));
    TRY(requireLicensesAccepted(setup));
    if (const QString conda = TRY(condaNeededBy(setup.answers));
        !conda.isEmpty() && isElevated() && !isSystemWideProgram(conda)) {
        return fail(Failure::Input, error_code::condaNotTrusted,
                    msg("A user could have changed %1, so a silent run with administrator rights "
                        "will not start it.")
                        .with(nativePath(conda)),
                    msg("Install conda where only administrators can write, such as Program Files, "
                        "or set \"environment\" to \"venv\"."));
    }
    return isElevated() || std::ranges::none_of(setup.plan.steps, needsRightsToGoOn)
               ? Result<>()
               : silentModeLacksRights();
}

std::optional<Offer> offerWithoutRights(const Setup& setup) {
    const Offer onCard{msg("With no administrator rights, %1 %2 can still be set up for the card, "
                           "on the driver that is there."),
                       {{"driver", "keep"}, {"cuda_scope", "environment"}}};
    const Offer onCpu{msg("With no administrator rights, %1 %2 can be set up only for the CPU."),
                      {{"accelerator", "cpu"}}};
    // Nothing loads without the Visual C++ runtime.
    if (setup.machine.visualCppRuntime.isEmpty()) {
        return std::nullopt;
    }
    for (Offer offer : {onCard, onCpu}) {
        const auto plan =
            withOfferTaken(setup.answers, offer).and_then([&](const Answers& answers) {
                return makePlan(answers, setup.machine, setup.catalog);
            });
        if (plan && plan->usesCuda() == (offer.proposal == onCard.proposal)) {
            offer.proposal = offer.proposal.with(plan->frameworkTitle, plan->framework.version);
            return offer;
        }
    }
    return std::nullopt;
}

} // namespace gpuready
