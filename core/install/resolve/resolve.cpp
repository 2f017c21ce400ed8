#include "core/install/resolve/resolve.h"

#include "core/base/files/files.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/carried_packages.h"
#include "core/install/resolve/lock_to_export.h"
#include "core/install/resolve/resolving.h"
#include "core/install/resolve/vendor_files.h"
#include "core/model/machine/find_pythons.h"
#include "core/python/conda/conda_environment.h"
#include "core/python/environment/receipt.h"

#include <algorithm>

namespace gpuready {
namespace {

/// The build that the environment already has comes first, so that adding a package does not
/// replace the framework. Only one that the user has brought comes before it.
std::vector<Candidate> inOrderOfPreference(const Resolving& resolving) {
    const Plan& plan = resolving.plan;
    std::vector<Candidate> candidates = plan.acceptable;
    if (const auto receipt = readReceipt(PythonEnvironment::at(plan.environment))) {
        std::ranges::stable_partition(candidates, [&](const Candidate& it) {
            return it.version == receipt->frameworkVersion && it.build == receipt->build;
        });
    }
    std::ranges::stable_partition(candidates, [&](const Candidate& it) {
        return userHasWheelOf(it, resolving.store.userFiles(), resolving.target);
    });
    return candidates;
}

Result<FrameworkWheels> findOnMirrors(Resolving& resolving, const QString& interpreter) {
    resolving.supervision.report(
        Activity{msg("Looking for %1 on the mirrors").with(resolving.plan.frameworkTitle)});
    TRY(resolving.sources.findIndexes(interpreter));
    auto found = findFrameworkWheels(resolving, inOrderOfPreference(resolving));
    if (!found && found.error().kind != Failure::Cancelled && resolving.plan.keepsBuild) {
        return FrameworkWheels{resolving.plan.framework}; // It is installed, and needs no wheel.
    }
    return found;
}

/// The installed framework and its companions take the place of the same releases under another
/// name, such as 2.1.2 for 2.1.2+cu121. They have no file, since none of ours was installed.
void keepInstalledBuild(Lock& lock, const Plan& plan, bool hasWheels) {
    const auto installed = PythonEnvironment::at(plan.environment).installedPackages();
    const auto versionOf = [&](const QString& name) {
        return Version::parse(installed.value(name)).value_or(Version());
    };
    const Version framework = versionOf(plan.framework.package);
    QStringList names{plan.framework.package};
    for (const WantedCompanion& companion : plan.framework.companions) {
        names.append(companion.package);
    }
    for (const QString& name : names) {
        const Version have = versionOf(name);
        const auto locked = std::ranges::find(lock, name, &LockedPackage::name);
        const bool isLocked = locked != lock.end();
        if (have.isEmpty() || have.localTag() != framework.localTag() ||
            (hasWheels && (!isLocked || locked->version == have.text() ||
                           Version::parse(locked->version) != have))) {
            continue;
        }
        if (isLocked) {
            lock.erase(locked);
        }
        lock.push_back({.name = name, .version = have.text(), .guarded = true});
    }
}

OtherPackages otherPackagesOf(const Plan& plan, const FrameworkWheels& framework,
                              const CarriedPackages& carried) {
    OtherPackages others{plan.requirements + carried.fromIndex.keys(), {}, carried.fromIndex};
    if (framework.wheels.empty()) {
        others.constraints.append(plan.framework.package + "==" + plan.framework.version.text());
        for (const WantedCompanion& companion : plan.framework.companions) {
            const QString pin = companion.package + "==" + companion.versions.first().text();
            others.constraints.append(pin);
        }
    }
    return others;
}

/// Another CUDA Toolkit is more than the user agreed to, so it is offered and not just taken.
Result<> requireSameToolkit(const Plan& plan, const Resolving& resolving) {
    const Candidate& wanted = resolving.plan.framework;
    const Candidate& found = plan.framework;
    if (plan.findStep(step_kind::cuda) == nullptr || found.cuda == wanted.cuda ||
        userHasWheelOf(found, resolving.store.userFiles(), resolving.target)) {
        return {};
    }
    Offer offer{msg("%1 %2 (%3) can be had, and runs on CUDA %4.")
                    .with(plan.frameworkTitle, found.version, found.package, found.cuda),
                {{"cuda", found.cuda.text()}}};
    if (plan.stack == plan.frameworkName) {
        offer.answers.prepend({"stack", plan.stack + "==" + found.version.text()});
    }
    return withOffer(
        fail(Failure::Step, error_code::noSource,
             msg("No source that could be reached has %1 %2 (%3) for Python %4.")
                 .with(plan.frameworkTitle, wanted.version, wanted.build, plan.python.first(2)),
             msg("If you have that wheel, give it with --from."), resolving.sources.troubles()),
        offer);
}

/// For the preview and the disk check, where the catalog has none.
Json withInstallersSize(Json params, const std::stop_token& stop) {
    if (auto installer = convertJson<Artifact>(params["installer"])) {
        for (qsizetype at = 0; !installer->size && at < installer->urls.size(); ++at) {
            installer->size = probeUrl(installer->urls[at], stop, 1).value_or(Probe()).fileSize;
        }
        params["installer"] = *installer;
    }
    return params;
}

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

Json pipSettings(const Plan& plan, const LockedPackages& packages, const QStringList& conflicts,
                 const Sources& sources) {
    QStringList constraints = plan.framework.pins;
    for (const QString& conflict : conflicts) {
        constraints.append(conflict + "<0");
    }
    for (const LockedPackage& package : packages.lock) {
        if (package.guarded) {
            constraints.append(package.name + "==" + package.version);
        }
    }
    const bool namesIndex = !sources.isDefaultIndex(packages.index);
    return {{"folder", plan.environment},
            {"index", textOrNull(namesIndex ? withoutPasswords(packages.index) : QString())},
            {"constraints", constraints}};
}

Result<QString> pythonToResolveWith(const Setup& setup, Resolving& resolving,
                                    QMap<QString, Json>& params) {
    QString interpreter = setup.plan.interpreter;
    if (!interpreter.isEmpty()) {
        return interpreter;
    }
    if (setup.answers.environment == Answers::Environment::Conda) {
        interpreter = TRY(privateCondaPython(setup.home, TRY(requireConda(setup.plan.environment)),
                                             setup.plan.python, resolving.supervision));
    } else {
        const PrivateTool python = TRY(fetchPython(resolving));
        params[step_kind::privatePython] = python;
        interpreter = python.program;
    }
    auto inspected = inspectPython(interpreter, resolving.supervision.stop);
    if (!inspected && inspected.error().kind == Failure::Input) {
        inspected.error().kind = Failure::Step;
    }
    resolving.target.python = TRY(std::move(inspected)).version;
    return interpreter;
}

} // namespace

Json visualCppParams(const Catalog& catalog, const Sources& sources) {
    const auto downloads = catalog.downloadsOf("visual-cpp", OsFamily::Windows);
    return {{"installer",
             downloads.empty() ? Json() : Json(sources.withMirrors(downloads.front().artifact))},
            {"minimum", catalog.visualCppMinimum},
            {"patience", catalog.nvidia.installerPatience.count()}};
}

QStringList conflictsOf(const Stack& framework, const Lock& lock) {
    QStringList conflicts = framework.ownPackages() + framework.conflicts;
    for (const LockedPackage& package : lock) {
        conflicts.removeAll(package.guarded ? package.name : QString());
    }
    return conflicts;
}

Json libraryFoldersParams(const Plan& plan, const Catalog& catalog) {
    const Stack& framework = *catalog.findStack(plan.frameworkName);
    Json variables = Json::object();
    for (const QString& name : framework.variables.keys()) {
        variables[name.toStdString()] = framework.variables[name];
    }
    return {{"folder", plan.environment},
            {"module", QString(framework.package).replace('-', '_')},
            {"cuda", plan.cudaScope == Plan::CudaScope::System ? plan.framework.cuda : Version()},
            {"variables", variables}};
}

Result<QStringList> verifyScriptsOf(const Stack& stack, const Catalog& catalog) {
    const Stack& framework = catalog.frameworkOf(stack);
    QStringList scripts{framework.verifyScript};
    if (&framework != &stack && !stack.verifyScript.isEmpty()) {
        scripts.append(stack.verifyScript);
    }
    for (const QString& script : scripts) {
        if (script.isEmpty() || fileContents(script).isEmpty()) {
            return fail(Failure::Input, error_code::badCatalog,
                        msg("The verify script of the stack \"%1\" cannot be read.").with(stack.id),
                        msg("Set \"verify\" in its catalog row to a script beside the catalog."),
                        {verbatim(nativePath(script))});
        }
    }
    return scripts;
}

Result<VerificationTask> verificationTaskOf(const Plan& plan, const Catalog& catalog) {
    return VerificationTask{
        TRY(verifyScriptsOf(*catalog.findStack(plan.stack), catalog)),
        plan.usesCuda() ? VerificationTask::Expect::Cuda : VerificationTask::Expect::Cpu,
        plan.capabilitiesLeftOut,
        plan.usesCuda() ? catalog.findStack(plan.frameworkName)->gpuWait : Message()};
}

Result<Plan> resolvePlan(const Setup& setup, ArtifactStore& store, const Supervision& supervision) {
    Resolving resolving{setup.plan,
                        setup.catalog,
                        setup.home,
                        store,
                        supervision,
                        Sources(setup.answers, setup.catalog, supervision.stop),
                        {setup.machine.os, setup.plan.python, setup.machine.glibc}};
    QMap<QString, Json> params;
    const QString interpreter = TRY(pythonToResolveWith(setup, resolving, params));

    const FrameworkWheels framework = setup.bundled ? FrameworkWheels{setup.plan.framework}
                                                    : TRY(findOnMirrors(resolving, interpreter));
    Plan plan = TRY(makePlan(setup.answers, setup.machine, setup.catalog,
                             Substitute{framework.candidate.version, framework.candidate.build,
                                        msg("It is the newest fitting build that is at hand.")}));
    TRY(requireSameToolkit(plan, resolving));
    TRY(resolveNvidiaSteps(plan, setup, resolving.sources, store, supervision));

    const auto uv = TRY(fetchUv(resolving));
    supervision.report(Activity{msg("Working out the version of each package")});
    const PackageTool tool{uv ? uv->program : QString(), setup.home.uvCache()};
    const CarriedPackages carried = carriedPackages(setup.answers.carriedPackages, resolving);
    LockedPackages packages = TRY([&]() -> Result<LockedPackages> {
        if (setup.bundled) {
            return LockedPackages{TRY(Result<Lock>(*setup.bundled))};
        }
        return setup.answers.lockFile.isEmpty()
                   ? lockPackages(resolving, framework, otherPackagesOf(plan, framework, carried),
                                  tool, interpreter)
                   : lockToExport(resolving, plan, framework, setup.answers, tool, interpreter);
    }());

    if (plan.keepsBuild && !setup.bundled) {
        keepInstalledBuild(packages.lock, plan, !framework.wheels.empty());
    }
    plan.warnings.insert(plan.warnings.end(), framework.warnings.begin(), framework.warnings.end());
    plan.warnings.insert(plan.warnings.end(), carried.warnings.begin(), carried.warnings.end());
    const QStringList conflicts =
        conflictsOf(*setup.catalog.findStack(plan.frameworkName), packages.lock);
    std::erase_if(packages.lock, [&](const LockedPackage& package) {
        if (conflicts.contains(package.name)) {
            plan.warnings.push_back(
                msg("%1 is left out, because it would hide this build.").with(package.name));
        }
        return conflicts.contains(package.name);
    });
    warnOfSourceArchives(plan.warnings, packages.lock);
    const bool locksPip = std::ranges::count(packages.lock, "pip", &LockedPackage::name) > 0;
    if (plan.findStep(step_kind::visualCpp) != nullptr) {
        params[step_kind::visualCpp] =
            withInstallersSize(visualCppParams(setup.catalog, resolving.sources), supervision.stop);
    }
    params[step_kind::venv] = {
        {"folder", plan.environment}, {"interpreter", interpreter}, {"bundled_pip", !locksPip}};
    if (setup.answers.environment == Answers::Environment::Conda) {
        params[step_kind::venv]["conda_python"] = plan.python.first(2);
        // conda brings pip, and would put its own back.
        std::erase_if(packages.lock, [](const LockedPackage& it) { return it.name == "pip"; });
    }
    params[step_kind::packages] = {{"folder", plan.environment},
                                   {"uv", uv ? Json(*uv) : Json()},
                                   {"index", packages.index},
                                   {"lock", packages.lock},
                                   {"soft_pins", plan.framework.softPins},
                                   {"conflicts", conflicts}};
    params[step_kind::libraryFolders] = libraryFoldersParams(plan, setup.catalog);
    params[step_kind::pipSettings] = pipSettings(plan, packages, conflicts, resolving.sources);
    const VerificationTask task = TRY(verificationTaskOf(plan, setup.catalog));
    params[step_kind::verify] = {{"folder", plan.environment}, {"task", task}};
    for (Step& step : plan.steps) {
        step.params = params.value(step.kind, step.params);
    }
    if (!carried.copied.isEmpty()) {
        Step copy = workStep(step_kind::copyPackages, Stage::Wheel,
                             msg("Copy the packages that no index has"), {});
        copy.params = {{"folder", plan.environment}, {"metadata", carried.copied}};
        plan.steps.insert(std::ranges::find(plan.steps, step_kind::pipSettings, &Step::kind), copy);
    }
    return plan;
}

} // namespace gpuready
