#include "core/toolbox/environments/add_packages.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/prepare/as_set_up.h"
#include "core/install/prepare/own_sources.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/install.h"
#include "core/install/run/preview.h"
#include "core/toolbox/environments/adding_steps.h"

namespace gpuready {
namespace {

/// A project's code was written for the packages that it has. Its date would keep them, but that
/// is lost once its files are edited or its zip is deleted. Nothing if the lines need a change.
std::optional<Plan> planThatKeepsPackages(Setup setup, const Inspection& inspection,
                                          const std::vector<Requirement>& lines,
                                          const Supervision& supervision) {
    if (inspection.receipt->projectLines.isEmpty() || setup.request.asOf.isValid()) {
        return std::nullopt;
    }
    const QMap<QString, QString> installed = inspection.environment.installedPackages();
    for (auto it = installed.cbegin(); it != installed.cend(); ++it) {
        const auto held = Requirement::parse(it.key() + "==" + it.value());
        // A build with a tag, such as +cu126, is kept by the plan itself.
        if (held && !it.value().contains('+') &&
            std::ranges::count(lines, it.key(), &Requirement::name) == 0) {
            setup.request.project.constraints.push_back(*held);
        }
    }
    const auto preview = previewInstall(setup, supervision);
    return preview ? std::optional(preview->plan) : std::nullopt;
}

/// A whole install also builds from source, matches add-ons to the build, and records the lines.
Result<Adjusted> addByInstalling(const Inspection& inspection, Answers sources,
                                 const Workspace& workspace, const Supervision& supervision) {
    const std::vector<Requirement> lines = std::exchange(sources.packages, {});
    Answers answers = answersAsSetUp(inspection, sources, workspace.catalog);
    std::erase_if(answers.packages, [&](const Requirement& it) {
        return !it.name.isEmpty() && std::ranges::count(lines, it.name, &Requirement::name) > 0;
    });
    std::ranges::copy(lines, std::back_inserter(answers.packages));
    for (const InstalledFramework& framework : inspection.frameworks) {
        answers.packages.push_back(*Requirement::parse(
            framework.package + "==" + framework.version.withoutLocalTag().text()));
    }
    answers.driver = Answers::Driver::Keep;
    answers.nearestVersion = false;
    if (std::ranges::all_of(inspection.frameworks, &InstalledFramework::isCpuBuild)) {
        answers.accelerator = inspection.receipt->cpuWasAskedFor ? Answers::Accelerator::Cpu
                                                                 : Answers::Accelerator::Auto;
    }
    const Setup setup = TRY(prepare(workspace, answers, supervision.stop));
    const InstallOptions options{.previewed =
                                     planThatKeepsPackages(setup, inspection, lines, supervision)};
    const Outcome outcome = TRY(install(setup, options, supervision));
    return Adjusted{outcome.changed, outcome.warnings};
}

Result<Adjusted> addWheels(const Inspection& inspection, const Answers& given,
                           const Workspace& workspace, const Supervision& supervision) {
    const QString folder = folderForAddedPackages(inspection.environment, workspace.home);
    ImportTask proof;
    for (const Requirement& line : given.packages) {
        if (line.form() != Requirement::Form::Named) {
            return fail(
                Failure::Input, error_code::notSupported,
                msg("Only packages that are named can be added to this environment, not %1.")
                    .with(line.shownText()),
                msg("Give its name, and if you have its wheel, that with --from."));
        }
        proof.packages.append(line.name);
    }
    std::ranges::transform(inspection.frameworks, std::back_inserter(proof.frameworks),
                           &InstalledFramework::package);
    TRY(requireWritable(folder));
    const auto run =
        TRY(Run::start(workspace.home, supervision, {.from = given.from, .mayPrompt = false}));
    std::vector<Step> steps = TRY(stepsToAdd(given.packages, inspection, workspace, given, *run));
    steps.push_back(
        workStep(ImportsStep{folder, proof}, Stage::Verify, msg("Test that the packages import")));
    return run->adjust(
        "env add " + addressOf(inspection.environment) + ' ' + proof.packages.join(' '), steps);
}

} // namespace

Result<Added> addPackages(const PythonEnvironment& environment, const Answers& given,
                          const Workspace& workspace, const Supervision& supervision) {
    const Inspection inspection = TRY(
        inspectEnvironment(withOwnLayer(environment, workspace.home), workspace, supervision.stop));
    if (!inspection.python) {
        return lostItsPython(inspection.environment, inspection.whyNoPython);
    }
    if (!takesAddedPackages(inspection)) {
        return fail(Failure::Input, error_code::notOursToChange,
                    msg("GPU Ready does not change %1.").with(addressOf(environment)),
                    msg("Add the package as you added its others, or set up a new environment."));
    }
    const QString folder = folderForAddedPackages(inspection.environment, workspace.home);
    const auto before = PythonEnvironment::at(folder).installedPackages();
    const Answers sources = TRY(withOwnSources(given, inspection.environment, workspace));
    // A bundle serves a whole install only for the answers that it was made for.
    const bool canInstall =
        inspection.receipt && inspection.mayBeChanged() && sources.bundle.isEmpty();
    const Adjusted done =
        TRY(canInstall ? addByInstalling(inspection, sources, workspace, supervision)
                       : addWheels(inspection, given, workspace, supervision));

    Added added{PythonEnvironment::at(folder), done.changed,
                PythonEnvironment::at(folder).installedPackages(), done.warnings};
    added.packages.removeIf([&](const QMap<QString, QString>::iterator& it) {
        return before.value(it.key()) == it.value();
    });
    return added;
}

} // namespace gpuready
