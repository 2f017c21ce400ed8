#include "core/install/resolve/resolve.h"

#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/lock_plan.h"
#include "core/install/resolve/user_wheels.h"
#include "core/install/resolve/vendor_files.h"
#include "core/model/machine/find_pythons.h"
#include "core/python/conda/conda_environment.h"

#include <algorithm>

namespace gpuready {
namespace {

void warnOfSourceArchives(std::vector<Message>& warnings, const Lock& lock) {
    QStringList names;
    for (const LockedPackage& package : lock) {
        if (package.hasFile() && !isWheel(package.file.fileName)) {
            names.append(package.name);
        }
    }
    if (!names.isEmpty()) {
        warnings.push_back(msg("These come only as source code and will be built here, which may "
                               "need a C++ compiler: %1")
                               .with(names.join(", ")));
    }
}

class PlanResolver {
public:
    PlanResolver(const Setup& setup, Run& run)
        : setup_(setup), resolving_(run, setup.catalog, setup.answers(),
                                    {setup.machine.os, setup.plan.python, setup.machine.glibc},
                                    setup.plan.environment) {}

    Result<Plan> resolve() {
        TRY(findPython());
        std::vector<FrameworkWheels> frameworks;
        Substitution atHand{setup_.plan.builds(), atHandReason()};
        if (!setup_.bundled) {
            frameworks = TRY(findWheelsOf(setup_.plan, resolving_));
            std::ranges::transform(frameworks, atHand.builds.begin(),
                                   [](const FrameworkWheels& it) { return it.candidate.name(); });
        }
        // The builds that can be had decide which CUDA is installed.
        plan_ = TRY(makePlan(setup_.request, setup_.machine, setup_.catalog, atHand));
        TRY(requireSameToolkit());
        TRY(resolveNvidiaSteps(plan_, setup_, resolving_.sources, resolving_.store,
                               resolving_.supervision));

        TRY(fetchUv(resolving_));
        resolving_.supervision.report(Activity{msg("Working out the version of each package")});
        const CarriedPackages carried = carriedPackages(setup_.request.carriedPackages, resolving_);
        if (setup_.bundled) {
            packages_.lock = TRY(Result<Lock>(*setup_.bundled));
        } else {
            packages_ = TRY(lockPlan(plan_, frameworks, carried, setup_.answers(), resolving_));
        }
        addNew(plan_.warnings, carried.warnings);
        leaveOutConflicts();
        warnOfSourceArchives(plan_.warnings, packages_.lock);

        for (Step& step : plan_.steps) {
            complete(step);
        }
        if (!carried.copied.isEmpty()) {
            plan_.steps.insert(std::ranges::find_if(plan_.steps, &Step::is<PipSettingsStep>),
                               workStep(CopyPackagesStep{plan_.environment, carried.copied},
                                        Stage::Wheel, msg("Copy the packages that no index has")));
        }
        return plan_;
    }

private:
    bool isConda() const { return setup_.answers().environment == Answers::Environment::Conda; }

    Result<> findPython() {
        resolving_.interpreter = setup_.plan.interpreter;
        if (!resolving_.interpreter.isEmpty()) {
            return {};
        }
        if (isConda()) {
            const QString conda = TRY(requireConda(setup_.plan.environment));
            resolving_.interpreter = TRY(
                privateCondaPython(setup_.home, conda, setup_.plan.python, resolving_.supervision));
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
        Offer offer{msg("%1 %2 (%3) can be had, and runs on CUDA %4.")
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
                plan_.warnings.push_back(
                    msg("%1 is left out, because it would hide this build.").with(name));
            }
        }
        std::erase_if(packages_.lock,
                      [&](const LockedPackage& it) { return conflicts_.contains(it.name); });
    }

    /// Fills in what the planner could not know. The other kinds need nothing.
    void complete(Step& step) const {
        if (auto* runtime = step.as<VisualCppStep>()) {
            *runtime = visualCppStepFor(resolving_);
            addSize(runtime->installer);
        } else if (auto* python = step.as<PrivatePythonStep>()) {
            python->python = privatePython_;
        } else if (auto* venv = step.as<VenvStep>()) {
            venv->interpreter = resolving_.interpreter;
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
        // conda brings pip, and would put its own back.
        if (isConda()) {
            std::erase_if(step.lock, [](const LockedPackage& it) { return it.name == "pip"; });
        }
        return step;
    }

    PipSettingsStep pipSettingsStep() const {
        PipSettingsStep step{.folder = plan_.environment, .constraints = plan_.pins()};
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

    const Setup& setup_;
    Resolving resolving_;
    Plan plan_;
    PrivateTool privatePython_;
    LockedPackages packages_;
    QStringList conflicts_;
};

} // namespace

QStringList conflictsOf(const Plan& plan, const Lock& lock, const Catalog& catalog) {
    QStringList conflicts;
    for (const Component& component : plan.components) {
        const Stack& framework = *catalog.findStack(component.framework);
        conflicts += framework.ownPackages() + framework.conflicts;
    }
    for (const LockedPackage& package : lock) {
        if (package.guarded) {
            conflicts.removeAll(package.name);
        }
    }
    return conflicts;
}

Result<Plan> resolvePlan(const Setup& setup, Run& run) {
    return PlanResolver(setup, run).resolve();
}

} // namespace gpuready
