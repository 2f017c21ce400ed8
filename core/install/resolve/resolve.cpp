#include "core/install/resolve/resolve.h"

#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/build_steps.h"
#include "core/install/resolve/lock_plan.h"
#include "core/install/resolve/user_wheels.h"
#include "core/install/resolve/vendor_files.h"
#include "core/install/solve/search.h"
#include "core/model/machine/find_pythons.h"
#include "core/model/project/requirement_marker.h"
#include "core/platform/system.h"
#include "core/python/conda/conda_environment.h"

#include "core/install/resolve/later_releases.h"
#include "core/install/solve/source_code.h"
#include "core/python/environment/receipt.h"
#include "core/python/packages/dependencies.h"
#include <algorithm>

namespace gpuready {
namespace {

/// A version does not tell two files apart, such as the index's and the one at an address.
QStringList installedFromOtherFiles(const std::vector<Requirement>& lines, const Lock& lock,
                                    const QString& folder) {
    const auto environment = PythonEnvironment::at(folder);
    const auto installed = environment.installedPackages();
    const Lock earlier = readReceipt(environment).value_or(Receipt()).lock;
    QStringList names;
    for (const Requirement& line : lines) {
        const auto now = std::ranges::find(lock, line.name, &LockedPackage::name);
        if (now == lock.end() || now->file.sha256.isEmpty() || !installed.contains(line.name)) {
            continue;
        }
        const auto then = std::ranges::find(earlier, line.name, &LockedPackage::name);
        const bool isKnown = then != earlier.end() && then->version == installed[line.name];
        const bool namesFile = !line.address.isEmpty() || !line.hashes.isEmpty();
        if (isKnown ? then->file.sha256 != now->file.sha256 : namesFile) {
            names.append(line.name);
        }
    }
    return names;
}

/// Those of the last install that `lock` lacks. One that has been changed since stays, and so does
/// one that a package added by hand needs.
QStringList packagesDroppedFrom(const Lock& lock, const QString& folder) {
    const auto environment = PythonEnvironment::at(folder);
    const auto installed = environment.installedPackages();
    const Lock earlier = readReceipt(environment).value_or(Receipt()).lock;
    QStringList dropped;
    for (const LockedPackage& package : earlier) {
        if (environment.ours && installed.value(package.name) == package.version &&
            !namesIn(lock).contains(package.name)) {
            dropped.append(package.name);
        }
    }
    QStringList staying = installed.keys();
    staying.removeIf(
        [&](const QString& it) { return dropped.contains(it) || namesIn(lock).contains(it); });
    const QStringList needed =
        dependenciesOf(requirementsNamed(staying), environment.metadataFolders(),
                       environment.pythonVersion())
            .packages;
    dropped.removeIf([&](const QString& it) { return needed.contains(it); });
    return dropped;
}

class PlanResolver {
public:
    PlanResolver(Setup setup, Run& run)
        : setup_(std::move(setup)),
          resolving_(run, setup_.catalog, setup_.answers(),
                     {setup_.machine.os, setup_.plan.python, setup_.machine.glibc},
                     setup_.plan.environment) {}

    Result<Plan> resolve() {
        TRY(learnIfNeeded(setup_.machine.pythons, false));
        if (needsSearch()) {
            TRY(prepareToSearch(setup_.machine.pythons));
        }
        if (needsSearch() && resolving_.uv) {
            TRY(searchAndFindPython());
        } else {
            TRY(lockAsPlanned());
            noteMissingLines();
            TRY(moveSourcesOutOfLock());
        }
        addNew(plan_.warnings, carried_.warnings);
        leaveOutConflicts();

        for (Step& step : plan_.steps) {
            complete(step);
        }
        if (!carried_.copied.isEmpty()) {
            plan_.steps.insert(std::ranges::find_if(plan_.steps, &Step::is<PipSettingsStep>),
                               workStep(CopyPackagesStep{plan_.environment, carried_.copied},
                                        Stage::Wheel, msg("Copy the packages that no index has")));
        }
        TRY(addBuildSteps(plan_, setup_, resolving_, packages_));
        return plan_;
    }

    Result<Plan> look(const Workspace& here, bool isForThisPc) {
        if (!isForThisPc) {
            resolving_.environment.clear();
        }
        if (setup_.bundled) {
            plan_ = setup_.plan;
            packages_.lock = TRY(Result<Lock>(*setup_.bundled));
            noteMissingLines();
        } else {
            TRY(learnIfNeeded(here.machine.pythons, true));
            TRY(prepareToSearch(here.machine.pythons));
            if (!resolving_.uv) {
                return fail(Failure::Step, error_code::noSource,
                            msg("uv could not be fetched, and only it can resolve for another PC."),
                            msg("Check the connection and run it again, or try another mirror."),
                            resolving_.sources.troubles());
            }
            TRY(search({.onlyLooks = true}));
        }
        leaveOutConflicts();
        for (Step& step : plan_.steps) {
            if (auto* packages = step.as<PackagesStep>()) {
                *packages = packagesStep();
            }
        }
        TRY(addBuildSteps(plan_, setup_, resolving_, packages_));
        return plan_;
    }

private:
    /// A bundle and an export say which packages they have.
    bool needsSearch() const {
        const Answers& answers = setup_.answers();
        return !setup_.bundled && answers.lockFile.isEmpty() &&
               (setup_.plan.hasOtherPackages() || !answers.projectPath().isEmpty() ||
                answers.dating != Answers::Dating::Auto);
    }

    Result<> findIndexes(const std::vector<PythonInstall>& pythons) {
        if (isConda() && pythons.empty() && setup_.machine.os == hostOs) {
            TRY(findPython(setup_.plan));
        } else {
            TRY(findAnyPython(resolving_, pythons));
        }
        return resolving_.sources.findIndexes(resolving_.interpreter);
    }

    Result<> learnIfNeeded(const std::vector<PythonInstall>& pythons, bool onlyLooks) {
        if (needsLaterReleases(setup_)) {
            TRY(findIndexes(pythons));
            TRY(learnLaterReleases(setup_, resolving_, onlyLooks));
            resolving_.target.python = setup_.plan.python;
        }
        return {};
    }

    Result<> prepareToSearch(const std::vector<PythonInstall>& pythons) {
        TRY(findIndexes(pythons));
        return fetchUv(resolving_);
    }

    Result<> search(const SearchOptions& options) {
        Result<Choice> found = searchPackages(setup_, resolving_, options);
        // Some package may need a later release than any in the catalog.
        if (!found && found.error().code == error_code::noSolution &&
            learnLaterReleases(setup_, resolving_, options.onlyLooks).value_or(false)) {
            if (auto withLater = searchPackages(setup_, resolving_, options)) {
                found = std::move(withLater);
            }
        }
        Choice choice = TRY(std::move(found));
        std::tie(plan_, packages_) = std::tie(choice.plan, choice.packages);
        resolving_.target.python = plan_.python;
        return {};
    }

    Result<> searchAndFindPython() {
        carried_ = carriedPackages(setup_.request.carriedPackages, resolving_);
        const QString searchedWith = resolving_.interpreter;
        TRY(search({.carried = carried_.fromIndex}));
        if (Result<> found = findPython(plan_); !found) {
            // One that is installed may do nearly as well as the one that cannot be fetched.
            const Plan best = plan_;
            resolving_.interpreter = searchedWith;
            if (found.error().kind == Failure::Cancelled ||
                !search({.onlyInstalledPythons = true, .carried = carried_.fromIndex}) ||
                plan_.leftOut.size() > best.leftOut.size() + 1 ||
                (plan_.needsCompiler() && !best.needsCompiler())) {
                return found;
            }
            plan_.warnings.push_back(msg("Python %1 would suit the project best, but could not be "
                                         "fetched. The installed Python %2 is used.")
                                         .with(best.python.first(2), plan_.python.first(2)));
            TRY(findPython(plan_));
        }
        return resolveMachineSteps();
    }

    Result<> lockAsPlanned() {
        TRY(findPython(setup_.plan));
        std::vector<FrameworkWheels> frameworks;
        Substitution atHand{setup_.plan.builds(), atHandReason()};
        if (!setup_.bundled) {
            frameworks = TRY(findWheelsOf(setup_.plan, resolving_));
            std::ranges::transform(frameworks, atHand.builds.begin(),
                                   [](const FrameworkWheels& it) { return it.candidate.name(); });
        }
        // The builds that can be had decide which CUDA is installed.
        plan_ = TRY(makePlan(setup_.request, setup_.machine, setup_.catalog, atHand));
        TRY(resolveMachineSteps());

        if (!needsSearch()) {
            TRY(fetchUv(resolving_));
        }
        resolving_.supervision.report(Activity{msg("Working out the version of each package")});
        carried_ = carriedPackages(setup_.request.carriedPackages, resolving_);
        if (setup_.bundled) {
            packages_.lock = TRY(Result<Lock>(*setup_.bundled));
            return {};
        }
        packages_ = TRY(lockPlan(plan_, frameworks, carried_, setup_.request, resolving_));
        if (std::exchange(plan_.asOf, {}).isValid()) {
            plan_.warnings.push_back(msg("Without uv, packages cannot be taken as they were on an "
                                         "earlier day, so the newest are used."));
        }
        return {};
    }

    Result<> resolveMachineSteps() {
        TRY(requireSameToolkit());
        return resolveNvidiaSteps(plan_, setup_, resolving_.sources, resolving_.store,
                                  resolving_.supervision);
    }

    /// A line that a bundle, an export or pip's choice lacks must not pass unmentioned.
    void noteMissingLines() {
        const QStringList present = namesIn(packages_.lock);
        std::vector<Requirement> lines = plan_.lines;
        if (const auto& itself = setup_.request.project.itself) {
            lines.push_back(*itself);
        }
        for (const Requirement& line : lines) {
            if (!present.contains(line.name) &&
                markerHolds(line.marker, setup_.machine.os, plan_.python).value_or(false)) {
                plan_.leaveOut(
                    {line.shownText(),
                     msg("%1 is left out, because it is not among the available packages.")
                         .with(line.shownText())});
            }
        }
    }

    /// Those that pip or an export chose are built as the search's are.
    Result<> moveSourcesOutOfLock() {
        SourceCode sourceCode(resolving_, false);
        Lock wheels;
        for (const LockedPackage& package : packages_.lock) {
            if (package.hasFile() && !isWheel(package.file.fileName)) {
                plan_.sources.push_back(
                    TRY(sourceCode.ofRelease(package.name, package.version, package.file)));
            } else {
                wheels.push_back(package);
            }
        }
        packages_.lock = wheels;
        return {};
    }

    bool isConda() const { return setup_.answers().environment == Answers::Environment::Conda; }

    Result<> findPython(const Plan& plan) {
        resolving_.target.python = plan.python;
        resolving_.interpreter = plan.interpreter;
        if (!resolving_.interpreter.isEmpty()) {
            // The Python that a venv was made from may not start by itself, as the Store's does
            // not.
            if (setup_.request.hasWorkingPython) {
                resolving_.interpreter = PythonEnvironment::at(plan.environment).interpreter;
            }
            return {};
        }
        if (isConda()) {
            const QString conda = TRY(requireConda(plan.environment));
            resolving_.interpreter =
                TRY(privateCondaPython(setup_.home, conda, plan.python, resolving_.supervision));
        } else {
            privatePython_ = TRY(fetchPython(resolving_));
            resolving_.interpreter = privatePython_.program;
        }
        auto inspected = inspectPython(resolving_.interpreter, resolving_.supervision.stop);
        if (!inspected && inspected.error().kind == Failure::Input) {
            inspected.error().kind = Failure::Step;
        }
        resolving_.target.python = TRY(std::move(inspected)).version;
        return {};
    }

    /// Another CUDA Toolkit is more than the user agreed to, so it is offered and not just taken.
    Result<> requireSameToolkit() const {
        const Component& lead = plan_.cudaLead();
        const Candidate& wanted = setup_.plan.cudaLead().build;
        const Candidate& found = lead.build;
        if (!plan_.has<ToolkitStep>() || found.cuda == wanted.cuda ||
            userHasWheelOf(found, resolving_.store.userFiles(), resolving_.target)) {
            return {};
        }
        Offer offer{msg("%1 %2 (%3) is available, and runs on CUDA %4.")
                        .with(lead.title, found.version, found.package, found.cuda),
                    {{"cuda", found.cuda.text()}}};
        if (plan_.main().stack == lead.framework) {
            offer.answers.prepend({"stack", lead.framework + "==" + found.version.text()});
        }
        return withOffer(
            fail(Failure::Step, error_code::noSource,
                 msg("No source that could be reached has %1 %2 (%3) for Python %4.")
                     .with(lead.title, wanted.version, wanted.build, plan_.python.first(2)),
                 msg("If you have that wheel, give it with --from."),
                 resolving_.sources.troubles()),
            offer);
    }

    void leaveOutConflicts() {
        conflicts_ = conflictsOf(plan_, packages_.lock, setup_.catalog);
        for (const QString& name : namesIn(packages_.lock)) {
            if (conflicts_.contains(name)) {
                plan_.leaveOut(
                    {name, msg("%1 is left out, because it would hide this build.").with(name)});
            }
        }
        std::erase_if(packages_.lock,
                      [&](const LockedPackage& it) { return conflicts_.contains(it.name); });
    }

    /// Their versions do not show that they must change.
    QStringList packagesToReplace(const PackagesStep& step) const {
        QStringList names = installedFromOtherFiles(plan_.lines, step.lock, step.folder) +
                            setup_.request.replacedPackages;
        for (const Component& component : plan_.components) {
            const InstalledBuild installed = setup_.request.installed.value(component.framework);
            if (installed.isThere && !installed.build.isEmpty() &&
                installed.build != component.build.build && !component.build.buildInVersion &&
                !component.build.wheelSource.isEmpty()) {
                names.append(component.build.package);
            }
        }
        return names;
    }

    /// Fills in what the planner could not know. The other kinds need nothing.
    void complete(Step& step) const {
        if (auto* runtime = step.as<VisualCppStep>()) {
            *runtime = visualCppStepFor(resolving_);
            addSize(runtime->installer);
        } else if (auto* python = step.as<PrivatePythonStep>()) {
            python->python = privatePython_;
        } else if (auto* venv = step.as<VenvStep>()) {
            venv->interpreter =
                plan_.interpreter.isEmpty() ? resolving_.interpreter : plan_.interpreter;
            venv->bundledPip = !namesIn(packages_.lock).contains("pip");
        } else if (auto* packages = step.as<PackagesStep>()) {
            *packages = packagesStep();
        } else if (auto* settings = step.as<PipSettingsStep>()) {
            *settings = pipSettingsStep();
        }
    }

    /// For the preview and the disk check, where the catalog has no size.
    void addSize(VendorInstaller& installer) const {
        if (!installer.file) {
            return;
        }
        Artifact& file = *installer.file;
        for (qsizetype at = 0; !file.size && at < file.urls.size(); ++at) {
            file.size =
                probeUrl(file.urls[at], resolving_.supervision.stop, 1).value_or(Probe()).fileSize;
        }
    }

    PackagesStep packagesStep() const {
        PackagesStep step = resolving_.stepFor(packages_);
        step.softPins = plan_.softPins();
        step.conflicts = conflicts_;
        // PCs with the same bundle must end with the same packages, whatever they had before.
        if (setup_.bundled && !step.folder.isEmpty()) {
            step.obsolete = packagesDroppedFrom(step.lock, step.folder);
        }
        for (const QString& name : packagesToReplace(step)) {
            step.fromOtherFiles[name] = installTimeOf(name, step.folder);
        }
        // conda brings pip, and would put its own back.
        if (isConda()) {
            std::erase_if(step.lock, [](const LockedPackage& it) { return it.name == "pip"; });
        }
        return step;
    }

    PipSettingsStep pipSettingsStep() const {
        PipSettingsStep step{.folder = plan_.environment, .constraints = plan_.pins()};
        // pip refuses a constraint that has extras.
        step.constraints.removeIf([](const QString& it) { return it.contains('['); });
        for (const QString& conflict : conflicts_) {
            step.constraints.append(conflict + "<0");
        }
        for (const LockedPackage& package : packages_.lock) {
            if (package.guarded) {
                step.constraints.append(package.name + "==" + package.version);
            }
        }
        if (!resolving_.sources.isDefaultIndex(packages_.index)) {
            step.index = withoutPasswords(packages_.index);
        }
        return step;
    }

    Setup setup_; ///< Its catalog may gain releases.
    Resolving resolving_;
    Plan plan_;
    PrivateTool privatePython_;
    CarriedPackages carried_;
    LockedPackages packages_;
    QStringList conflicts_;
};

} // namespace

QStringList conflictsOf(const Plan& plan, const Lock& lock, const Catalog& catalog) {
    QStringList conflicts;
    for (const Component& component : plan.components) {
        const Stack& framework = *catalog.findStack(component.framework);
        conflicts += framework.ownPackages() + framework.conflicts;
        if (!component.usesCuda()) {
            conflicts.removeIf([&](const QString& it) {
                return framework.innerPackages.contains(it) && namesIn(lock).contains(it);
            });
        }
    }
    for (const LockedPackage& package : lock) {
        if (package.guarded) {
            conflicts.removeAll(package.name);
        }
    }
    return conflicts;
}

Result<Plan> resolveToShow(const Setup& setup, const Workspace& here, bool isForThisPc, Run& run) {
    return PlanResolver(setup, run).look(here, isForThisPc);
}

Result<Plan> resolvePlan(const Setup& setup, Run& run) {
    return PlanResolver(setup, run).resolve();
}

} // namespace gpuready
