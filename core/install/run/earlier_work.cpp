#include "core/install/run/earlier_work.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/users_pins.h"
#include "core/install/steps/step_kinds.h"
#include "core/install/undo/run_contents.h"
#include "core/python/environment/receipt.h"
#include "core/python/packages/installed_files.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Nothing unless that build still suits this machine and these answers.
std::optional<Plan> planWithBuild(const Setup& setup, const Version& version,
                                  const QString& build) {
    if (setup.plan.findAcceptable(version, build) == nullptr) {
        return std::nullopt;
    }
    return makePlan(setup.answers, setup.machine, setup.catalog,
                    Substitute{version, build, msg("An earlier run chose it, and it still fits.")})
        .value_or(setup.plan);
}

std::optional<Plan> planInJournal(const Setup& setup, const Json& opening) {
    try {
        const Json& framework = opening.at("framework");
        auto plan = planWithBuild(setup, framework.at("version").get<Version>(),
                                  framework.at("build").get<QString>());
        if (!plan || opening.at("answers") != identityOf(setup) ||
            opening.at("catalog").get<QString>() != setup.catalog.overlayHash ||
            opening.at("cuda_scope").get<QString>() != cudaScopeName(plan->cudaScope)) {
            return std::nullopt;
        }
        plan->steps = opening.at("steps").get<std::vector<Step>>();
        const bool canRun = plan->findStep(step_kind::packages) != nullptr &&
                            plan->findStep(step_kind::verify) != nullptr &&
                            std::ranges::all_of(plan->steps, [](const Step& step) {
                                return findStepKind(step.kind) != nullptr;
                            });
        // An earlier catalog may have lacked a pin, and the same packages would fail again.
        if (!canRun ||
            !meetsPins(plan->findStep(step_kind::packages)->params.at("lock").get<Lock>(),
                       plan->framework.pins)) {
            return std::nullopt;
        }
        return plan;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

bool isForSameFolder(const Journal& journal, const Setup& setup) {
    return nativePath(folderOfRun(journal)) == nativePath(setup.answers.dir);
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
            if (JsonReader(change)["where"].text() == step_kind::driver) {
                return true;
            }
        }
    }
    return false;
}

bool hasCompanionsOf(const Candidate& framework, const Lock& lock) {
    return std::ranges::all_of(framework.companions, [&](const WantedCompanion& wanted) {
        const auto have = std::ranges::find(lock, wanted.package, &LockedPackage::name);
        return have == lock.end() ? wanted.optional
                                  : wanted.versions.contains(Version::parse(have->version));
    });
}

/// A soft pin that gave way when the lock was made would give way again.
bool hasPinsOf(const Candidate& framework, const Receipt& receipt) {
    return meetsPins(receipt.lock, framework.pins) &&
           (receipt.softPins == framework.softPins || meetsPins(receipt.lock, framework.softPins));
}

/// PATH is not looked at: the environment does not depend on it, and another may have moved it.
bool machineIsReady(const Setup& setup, const Plan& plan, const Receipt& receipt) {
    const Json answers = identityOf(setup);
    const bool lacksRuntime =
        plan.findStep(step_kind::visualCpp) != nullptr && setup.machine.visualCppRuntime.isEmpty();
    const bool changesUpdates = plan.findStep(step_kind::hideUpdates) != nullptr ||
                                plan.findStep(step_kind::excludeDrivers) != nullptr;
    const bool sameUpdateAnswers = std::ranges::all_of(
        std::array{"driver", "hide_driver_updates", "exclude_all_driver_updates"},
        [&](const char* key) { return member<Json>(receipt.answers, key) == answers[key]; });
    return !lacksRuntime && std::ranges::none_of(plan.steps, needsRightsToGoOn) &&
           (!changesUpdates || sameUpdateAnswers);
}

bool packagesAreReady(const Setup& setup, const Plan& plan, const Receipt& receipt, bool exactly) {
    const auto installed = PythonEnvironment::at(plan.environment).installedPackages();
    const QStringList conflicts =
        conflictsOf(*setup.catalog.findStack(plan.frameworkName), receipt.lock);
    return receipt.stack == plan.stack && receipt.requirements == plan.requirements &&
           receipt.cudaScope == cudaScopeName(plan.cudaScope) &&
           hasCompanionsOf(plan.framework, receipt.lock) && hasPinsOf(plan.framework, receipt) &&
           missingFrom(installed, receipt.lock, exactly).empty() &&
           std::ranges::none_of(conflicts,
                                [&](const QString& it) { return installed.contains(it); });
}

/// The user may have moved a package to another version, but not past their own pins.
bool packagesAreSound(const Plan& plan, const Receipt& receipt) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const auto metadata = environment.metadataFolders();
    const QStringList locked = namesIn(receipt.lock);
    QStringList asked = plan.requirements + plan.framework.pins;
    asked.removeDuplicates();
    asked.removeIf([&](const QString& it) {
        return !locked.contains(Requirement::parse(it).value_or(Requirement()).name);
    });
    return pinsMetIn(environment, asked) == asked && damagedAmong(locked, metadata).isEmpty();
}

} // namespace

Json identityOf(const Setup& setup) {
    Json answers = answersJson(setup.answers);
    // Once an environment exists, prepare() names its own interpreter.
    answers["python"] = setup.plan.python.first(2);
    answers["accelerator"] = setup.plan.usesCuda() ? "cuda" : "cpu";
    // The requirements file's lines are among the packages by now.
    for (const char* key : {"requirements", "from", "accept_licenses", "reboot", "location"}) {
        answers.erase(key);
    }
    // Journals from before these keys must still compare equal.
    if (setup.answers.lockFile.isEmpty()) {
        answers.erase("lock");
    }
    if (!setup.answers.nearestVersion) {
        answers.erase("nearest_version");
    }
    return answers;
}

Json journalOpening(const Setup& setup, const Plan& plan) {
    return {{"answers", identityOf(setup)},
            {"catalog", setup.catalog.overlayHash},
            {"framework", {{"version", plan.framework.version}, {"build", plan.framework.build}}},
            {"cuda_scope", cudaScopeName(plan.cudaScope)},
            {"project", textOrNull(projectOf(setup.answers, setup.home))},
            {"steps", plan.steps}};
}

std::optional<std::pair<Journal, Plan>> unfinishedRun(const Setup& setup) {
    std::optional<std::pair<Journal, Plan>> found;
    for (Journal& journal : Journal::unfinished(setup.home.journals())) {
        if (auto plan = found ? std::nullopt : planInJournal(setup, journal.opening())) {
            found.emplace(std::move(journal), std::move(*plan));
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

Result<Plan> resolveAfresh(Setup setup, ArtifactStore& store, const Supervision& supervision) {
    if (!setup.answers.hideDriverUpdates && abandonedRunInstalledDriver(setup)) {
        setup.answers.hideDriverUpdates = true;
    }
    return resolvePlan(setup, store, supervision);
}

std::optional<Plan> planOfFinishedEnvironment(const Setup& setup, bool exactly) {
    const auto receipt = readReceipt(PythonEnvironment::at(setup.plan.environment));
    auto plan =
        receipt ? planWithBuild(setup, receipt->frameworkVersion, receipt->build) : std::nullopt;
    if (!receipt || !plan || !setup.hasWorkingPython || !machineIsReady(setup, *plan, *receipt) ||
        !packagesAreReady(setup, *plan, *receipt, exactly || !setup.answers.lockFile.isEmpty()) ||
        !packagesAreSound(*plan, *receipt)) {
        return std::nullopt;
    }
    for (Step& step : plan->steps) {
        if (step.kind == step_kind::libraryFolders) {
            step.params = libraryFoldersParams(*plan, setup.catalog);
        } else if (step.kind != step_kind::verify) {
            step.kind = step.stage == Stage::Tuning ? step.kind : step_kind::nothing;
        } else if (const auto task = verificationTaskOf(*plan, setup.catalog)) {
            step.params = {{"folder", plan->environment}, {"task", *task}};
        }
    }
    return plan;
}

} // namespace gpuready
