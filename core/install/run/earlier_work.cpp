#include "core/install/run/earlier_work.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/address.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/plan/untried_release.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/users_pins.h"
#include "core/install/resolve/resolve.h"
#include "core/install/undo/run_contents.h"
#include "core/platform/sha256.h"
#include "core/python/build/build_note.h"
#include "core/python/environment/receipt.h"
#include "core/python/packages/installed_files.h"

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// Nothing unless those builds still suit this machine and these answers.
std::optional<Plan> planWithBuilds(const Setup& setup, const std::vector<BuildName>& builds,
                                   const Version& python = {}) {
    const std::vector<Component>& components = setup.plan.components;
    Request request = setup.request;
    request.leavesHelpersPlain = builds.size() < components.size();
    Substitution earlier{builds, msg("An earlier run chose it, and it still fits.")};
    // Where there are other packages, a search may have chosen any release and Python.
    if (setup.plan.hasOtherPackages() || !setup.answers().projectPath().isEmpty()) {
        earlier.python = python;
        earlier.holdsRelease = components.front().findAcceptable(builds.front()) == nullptr ||
                               (!python.isEmpty() && python != setup.plan.python.first(2));
    }
    if (isLaterThanCatalog(builds.front().version,
                           *setup.catalog.findStack(components.front().framework))) {
        earlier.python = python;
    }
    const auto plan = makePlan(request, setup.machine, setup.catalog, earlier);
    const auto usual = request.leavesHelpersPlain ? makePlan(request, setup.machine, setup.catalog)
                                                  : Result<Plan>(setup.plan);
    if (!plan || !usual || plan->builds() != builds || !isAsGood(*plan, *usual)) {
        return std::nullopt;
    }
    return *plan;
}

/// A hash of what a project says beside its lines. Null if that is nothing.
Json projectSettingsOf(const Request& request) {
    const Project& project = request.project;
    QStringList settings = project.sourceOnly + project.wheelsOnly;
    for (const auto* lines : {&project.constraints, &project.overrides}) {
        std::ranges::transform(*lines, std::back_inserter(settings), &Requirement::shownText);
    }
    for (const Requirement& line : request.answers.packages) {
        settings += line.hashes;
    }
    for (const ProjectIndex& index : project.indexes) {
        settings.append(shownAddress(index.address));
    }
    for (const ProjectImport& import : project.imports) {
        settings.append(import.package);
    }
    if (project.itself) {
        settings.append(project.itself->name);
    }
    settings.removeAll(QString());
    settings.removeDuplicates();
    settings.sort();
    return settings.isEmpty() ? Json() : Json(sha256Of(settings.join('\n').toUtf8()));
}

bool isSameSet(QStringList one, QStringList other) {
    for (QStringList* list : {&one, &other}) {
        list->removeDuplicates();
        list->sort();
    }
    return one == other;
}

Json buildJson(const BuildName& name) {
    return {{"version", name.version}, {"build", name.build}};
}

BuildName buildNameIn(const Json& json) {
    return {json.at("version").get<Version>(), json.at("build").get<QString>()};
}

/// A key that is left out has its default, as in an answer file.
Json answersThatDecide(const Json& answers) {
    Json all = answersJson({});
    all.update(answers);
    // The project's lines are among the packages by now.
    for (const char* key :
         {"requirements", "project", "from", "accept_licenses", "reboot", "location", "files"}) {
        all.erase(key);
    }
    return all;
}

/// Nothing if the journal is of other answers, is damaged, or has a step of a later version.
std::optional<Plan> planInJournal(const Setup& setup, const Json& opening) {
    try {
        std::vector builds{buildNameIn(opening.at("framework"))};
        for (const Json& other : member<Json>(opening, "other_frameworks")) {
            builds.push_back(buildNameIn(other));
        }
        const Version python = JsonReader(opening)["answers"]["python"].version();
        auto plan = planWithBuilds(setup, builds, python);
        if (!plan || answersThatDecide(opening.at("answers")) != identityOf(setup, *plan) ||
            opening.at("catalog").get<QString>() != setup.catalog.overlayHash ||
            opening.at("cuda_scope").get<QString>() != cudaScopeName(plan->cudaScope)) {
            return std::nullopt;
        }
        const bool copiesFiles = plan->has<DataFilesStep>();
        plan->steps = opening.at("steps").get<std::vector<Step>>();
        plan->leftOut = member(opening, "left_out", plan->leftOut);
        addNew(plan->warnings, whyLeftOut(plan->leftOut));
        const auto* packages = findStep<PackagesStep>(plan->steps);
        const auto proofs = std::ranges::count_if(plan->steps, &Step::is<VerifyStep>);
        // An earlier catalog may have lacked a pin, and the same packages would fail again.
        if (packages == nullptr || copiesFiles != plan->has<DataFilesStep>() ||
            proofs != std::ssize(builds) || !isLockOfBundle(packages->lock, setup) ||
            !meetsPins(packages->lock, plan->pins())) {
            return std::nullopt;
        }
        return plan;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

bool isForSameFolder(const Journal& journal, const Setup& setup) {
    return nativePath(folderOfRun(journal)) == nativePath(setup.answers().dir);
}

bool abandonedRunInstalledDriver(const Setup& setup) {
    for (const Journal& journal : Journal::all(setup.home.journals())) {
        if (!isForSameFolder(journal, setup)) {
            continue;
        }
        // A preview comes before the run that abandons an unfinished one.
        if (!journal.outcome().isEmpty() && journal.outcome() != "abandoned") {
            return false;
        }
        for (const Json& change : journal.records("change")) {
            if (JsonReader(change)["where"].text() == DriverStep::traits.name) {
                return true;
            }
        }
    }
    return false;
}

bool hasCompanionsOf(const Candidate& framework, const Lock& lock) {
    return std::ranges::all_of(framework.companions, [&](const WantedCompanion& wanted) {
        const auto have = std::ranges::find(lock, wanted.package, &LockedPackage::name);
        if (have == lock.end()) {
            return wanted.optional;
        }
        return wanted.versions.isEmpty() || wanted.versions.contains(Version::parse(have->version));
    });
}

/// A soft pin that gave way when the lock was made would give way again.
bool hasPinsOf(const Plan& plan, const Receipt& receipt) {
    return meetsPins(receipt.lock, plan.pins()) &&
           (receipt.softPins == plan.softPins() || meetsPins(receipt.lock, plan.softPins()));
}

/// PATH is not looked at: the environment does not depend on it, and another may have moved it.
bool machineIsReady(const Setup& setup, const Plan& plan, const Receipt& receipt) {
    const Json answers = identityOf(setup, plan);
    const bool lacksRuntime = plan.has<VisualCppStep>() && setup.machine.visualCppRuntime.isEmpty();
    const bool changesUpdates = plan.has<HideUpdatesStep>() || plan.has<ExcludeDriversStep>();
    const bool sameUpdateAnswers = std::ranges::all_of(
        std::array{"driver", "hide_driver_updates", "exclude_all_driver_updates"},
        [&](const char* key) { return member<Json>(receipt.answers, key) == answers[key]; });
    return !lacksRuntime && std::ranges::none_of(plan.steps, &Step::needsRightsToGoOn) &&
           (!changesUpdates || sameUpdateAnswers);
}

bool hasSameProject(const Setup& setup, const Plan& plan, const Receipt& receipt) {
    const Json now = identityOf(setup, plan);
    const Json then = answersThatDecide(receipt.answers);
    const auto isSame = [&](const char* key) {
        return member<Json>(now, key) == member<Json>(then, key);
    };
    return (setup.answers().dating == Answers::Dating::Auto || isSame("as_of")) &&
           (setup.answers().projectPath().isEmpty() || isSame("project_settings"));
}

bool packagesAreReady(const Setup& setup, const Plan& plan, const Receipt& receipt, bool exactly) {
    const auto installed = PythonEnvironment::at(plan.environment).installedPackages();
    const QStringList conflicts = conflictsOf(plan, receipt.lock, setup.catalog);
    const auto hasCompanions = [&](const Component& it) {
        return hasCompanionsOf(it.build, receipt.lock);
    };
    return std::ranges::equal(receipt.components, plan.components, {}, &ProvenComponent::stack,
                              &Component::stack) &&
           isSameSet(receipt.requirements, plan.requirements) &&
           hasSameProject(setup, plan, receipt) &&
           receipt.cudaScope == cudaScopeName(plan.cudaScope) &&
           std::ranges::all_of(plan.components, hasCompanions) && hasPinsOf(plan, receipt) &&
           missingFrom(installed, receipt.lock, exactly).empty() &&
           std::ranges::none_of(conflicts,
                                [&](const QString& it) { return installed.contains(it); });
}

/// No folder that a package was built from has changed since.
bool buildsAreCurrent(const Plan& plan, const Receipt& receipt) {
    const auto metadata = PythonEnvironment::at(plan.environment).metadataFolders();
    return std::ranges::all_of(receipt.lock, [&](const LockedPackage& package) {
        return package.buildKey.isEmpty() ||
               !BuildNote::of(metadata.value(package.name)).folderHasChanged();
    });
}

/// The user may have moved a package to another version, but not past their own pins.
bool packagesAreSound(const Plan& plan, const Receipt& receipt) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const auto metadata = environment.metadataFolders();
    const QStringList locked = namesIn(receipt.lock);
    QStringList asked = plan.requirements + plan.pins();
    asked.removeDuplicates();
    asked.removeIf([&](const QString& it) {
        return !locked.contains(packageNamedIn(it)) || whatIsLeftOut(receipt.leftOut).contains(it);
    });
    return pinsMetIn(environment, asked) == asked && damagedAmong(locked, metadata).isEmpty();
}

} // namespace

Json identityOf(const Setup& setup, const Plan& plan) {
    Json answers = answersJson(setup.answers());
    // Once an environment exists, prepare() names its own interpreter.
    answers["python"] = plan.python.first(2);
    answers["accelerator"] = plan.usesCuda() ? "cuda" : "cpu";
    if (const Json settings = projectSettingsOf(setup.request); !settings.is_null()) {
        answers["project_settings"] = settings;
    }
    return answersThatDecide(answers);
}

Json journalOpening(const Setup& setup, const Plan& plan) {
    Json opening{{"answers", identityOf(setup, plan)},
                 {"catalog", setup.catalog.overlayHash},
                 {"framework", buildJson(plan.main().build.name())},
                 {"cuda_scope", cudaScopeName(plan.cudaScope)},
                 {"project", textOrNull(projectOf(setup.answers(), setup.home))},
                 {"left_out", plan.leftOut},
                 {"steps", plan.steps}};
    for (const Component& other : plan.components | std::views::drop(1)) {
        opening["other_frameworks"].push_back(buildJson(other.build.name()));
    }
    return opening;
}

std::optional<UnfinishedRun> unfinishedRun(const Setup& setup) {
    std::optional<UnfinishedRun> found;
    for (Journal& journal : Journal::unfinished(setup.home.journals())) {
        std::optional<Plan> plan;
        if (!found) {
            plan = planInJournal(setup, journal.opening());
        }
        if (plan) {
            found = UnfinishedRun{std::move(journal), *plan};
        } else if (isForSameFolder(journal, setup)) {
            std::ignore = journal.end("abandoned");
        }
    }
    return found;
}

std::optional<Plan> planOfUnfinishedRun(const Setup& setup) {
    for (const Journal& journal : Journal::unfinished(setup.home.journals())) {
        if (auto plan = planInJournal(setup, journal.opening())) {
            return plan;
        }
    }
    return std::nullopt;
}

std::optional<Answers> answersOfUnfinishedRun(const Home& home) {
    for (const Journal& journal : Journal::unfinished(home.journals())) {
        if (const auto answers = answersFromJson(member<Json>(journal.opening(), "answers"));
            answers && journal.opening().contains("framework")) {
            return *answers;
        }
    }
    return std::nullopt;
}

Result<Plan> resolveAfresh(Setup setup, Run& run) {
    if (!setup.answers().hideDriverUpdates && abandonedRunInstalledDriver(setup)) {
        setup.request.answers.hideDriverUpdates = true;
    }
    return resolvePlan(setup, run);
}

std::optional<Plan> planOfFinishedEnvironment(const Setup& setup, bool exactly) {
    const auto receipt = readReceipt(PythonEnvironment::at(setup.plan.environment));
    if (!receipt || !setup.request.hasWorkingPython || hasFailure(receipt->imports) ||
        !setup.request.replacedPackages.isEmpty()) {
        return std::nullopt;
    }
    std::vector<BuildName> builds;
    for (const ProvenComponent& component : receipt->components) {
        builds.push_back({component.version, component.build});
    }
    auto plan = planWithBuilds(setup, builds);
    if (!plan || !machineIsReady(setup, *plan, *receipt) ||
        !packagesAreReady(setup, *plan, *receipt, exactly || !setup.answers().lockFile.isEmpty()) ||
        !packagesAreSound(*plan, *receipt) || !isLockOfBundle(receipt->lock, setup) ||
        !buildsAreCurrent(*plan, *receipt)) {
        return std::nullopt;
    }
    for (Step& step : plan->steps) {
        if (!step.is<LibraryFoldersStep>() && !step.is<TweakStep>() && !step.is<DataFilesStep>() &&
            !step.is<ModelMirrorStep>() && !step.is<ModelCacheStep>() &&
            step.stage != Stage::Verify) {
            step.action = NothingStep();
        }
    }
    return plan;
}

} // namespace gpuready
