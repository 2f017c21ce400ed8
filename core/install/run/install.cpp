#include "core/install/run/install.h"

#include "core/base/log.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/prepare/data_files.h"
#include "core/install/prepare/refusals.h"
#include "core/install/resolve/user_wheels.h"
#include "core/install/run/continuation.h"
#include "core/install/run/drive_trouble.h"
#include "core/install/run/earlier_date.h"
#include "core/install/run/earlier_work.h"
#include "core/install/run/homes.h"
#include "core/install/run/new_receipt.h"
#include "core/install/run/project_proof.h"
#include "core/platform/restart.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/packages/installed_files.h"
#include "core/python/packages/shared_files.h"
#include "core/system/worker/vendor_installers.h"

#include <algorithm>

namespace gpuready {
namespace {

/// The plan's addresses may have gone stale, or the user may bring a better file.
bool isWorthResolvingAgain(const Error& error) {
    return mirrorsFailed(error) ||
           QStringList{error_code::badBundle,       error_code::badSignature,
                       error_code::installerFailed, error_code::cudnnMismatch,
                       error_code::badArchive,      error_code::badLibrary,
                       error_code::buildFailed,     error_code::noCompiler}
               .contains(error.code);
}

bool lackedRights(const Error& error) {
    return error.code == error_code::elevationDeclined ||
           error.code == error_code::elevationFailed || error.code == error_code::adminNeeded;
}

/// Adds the steps for what has happened to the environment since it was made, or since this plan
/// was.
void addUpkeep(Plan& plan) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const auto insert = [&](const StepAction& action, const Message& title) {
        plan.steps.insert(std::ranges::find(plan.steps, Stage::Wheel, &Step::stage),
                          workStep(action, Stage::Wheel, title));
    };
    if (!folderMovedFrom(environment).isEmpty()) {
        insert(NewFolderStep{plan.environment}, msg("Adapt the environment to its new folder"));
    }
    if (sharesEditableFiles(environment)) {
        insert(OwnCopiesStep{plan.environment},
               msg("Give the environment its own copies of shared files"));
    }
    for (Step& step : plan.steps) {
        if (auto* packages = step.as<PackagesStep>()) {
            Lock lock = packages->lock;
            std::erase_if(lock, [](const LockedPackage& it) { return !it.hasFile(); });
            packages->reinstall = damagedAmong(namesIn(lock), environment.metadataFolders());
        }
    }
}

/// One environment's part in a run.
class Installation {
public:
    Installation(Run& run, const Setup& setup, const InstallOptions& options)
        : run_(run), setup_(setup), options_(options), warnings_(setup.plan.warnings) {}

    /// Refuses what it can, and finds the steps to take.
    Result<Task> begin() {
        if (setup_.plan.usesCuda() && driverAwaitsRestart()) {
            TRY(requireNoInstallerRunning());
            return restartNeeded();
        }
        TRY(requireInstallable(setup_));
        if (options_.silent) {
            if (const auto allowed = requireSilentlyInstallable(setup_); !allowed) {
                return failure(allowed.error());
            }
        }
        logLine("plan: " + QString::fromUtf8(jsonLine(planJson(setup_.plan))));
        run_.noteShown(warnings_);
        const Result<> ready = findPlan().and_then([&] { return announcePlan(); });
        addNew(warnings_, run_.takeWarnings());
        if (!ready) {
            return failure(ready.error());
        }
        return Task{*journal_, plan_.environment, plan_.steps};
    }

    Result<Outcome> finish(Task& task) {
        // After a failed import every change has been made. The run is recorded and ended, so that
        // the next one resolves afresh, and the receipt tells every command what failed.
        if (task.failure && task.failure->code != error_code::importFailed) {
            return failure(*task.failure);
        }
        plan_.leftOut = leftOutByRun(plan_, *journal_);
        const Result<> recorded =
            recordInstall(setup_, plan_, task, run_).and_then([&] { return journal_->end("ok"); });
        if (!recorded) {
            return failure(recorded.error());
        }
        if (task.failure) {
            return failedProof(*task.failure);
        }
        Outcome outcome{.environment = PythonEnvironment::at(plan_.environment),
                        .changed = task.changed,
                        .warnings = warnings_,
                        .imports = task.imports,
                        .leftOut = plan_.leftOut};
        addNew(outcome.warnings, whyLeftOut(outcome.leftOut));
        addNew(outcome.warnings, task.warnings);
        addNew(outcome.warnings, run_.takeWarnings());
        for (std::size_t at = 0; at < plan_.components.size(); ++at) {
            const Component& component = plan_.components[at];
            outcome.proofs.push_back({component.stack, component.title, task.verifications[at],
                                      component.isMeantForCpu});
        }
        return outcome;
    }

private:
    void warn(const Message& message) const { run_.supervision().report(Warning{message}); }

    Result<> findPlan() {
        for (const Message& warning : TRY(checkUserWheels(setup_))) {
            warn(warning);
        }
        if (auto unfinished = unfinishedRun(setup_)) {
            run_.supervision().report(Activity{msg("Continuing the unfinished run")});
            plan_ = unfinished->plan;
            journal_ = std::move(unfinished->journal);
            return {};
        }
        if (const auto finished = planOfFinishedEnvironment(setup_, options_.silent)) {
            plan_ = *finished;
        } else if (options_.previewed &&
                   options_.previewed->environment == setup_.plan.environment) {
            plan_ = *options_.previewed;
        } else {
            plan_ = TRY(resolveAfresh(setup_, run_));
        }
        completeProof(plan_, setup_);
        TRY(requireStepsAllowed(plan_, setup_, options_.silent));
        journal_ = run_.newJournal(journalOpening(setup_, plan_));
        return {};
    }

    Result<> announcePlan() {
        // The home moves only now, so that an install which cannot even be resolved moves nothing.
        if (!setup_.answers().location.isEmpty()) {
            TRY(rememberHome(setup_.home));
        }
        addUpkeep(plan_);
        TRY(findMissingDataFiles());
        options_.onResolved(plan_);
        for (const Component& component : plan_.components) {
            const Candidate& used = component.build;
            const auto planned = std::ranges::find(setup_.plan.components, component.framework,
                                                   &Component::framework);
            // What was only assumed of a release was no promise.
            if (planned == setup_.plan.components.end() || planned->build.isUntried) {
                continue;
            }
            const Candidate& first = planned->build;
            if (used.name() != first.name() && !plan_.lines.empty()) {
                warn(msg("%1 %2 (%3) is used in place of %4 (%5), to suit the other packages and "
                         "the mirrors.")
                         .with(component.title, used.version, used.build, first.version,
                               first.build));
            } else if (used.name() != first.name()) {
                warn(msg("%1 %2 (%3) is used in place of %4 (%5): it is installed here already, or "
                         "is the newest available.")
                         .with(component.title, used.version, used.build, first.version,
                               first.build));
            }
        }
        if (plan_.python.first(2) != setup_.plan.python.first(2)) {
            warn(msg("Python %1 is used in place of %2, to suit the packages.")
                     .with(plan_.python.first(2), setup_.plan.python.first(2)));
        }
        for (const Message& warning : plan_.warnings) {
            warn(warning);
        }
        if (setup_.bundled) {
            return requireBundledFiles(plan_, run_);
        }
        return {};
    }

    Result<> findMissingDataFiles() {
        const std::stop_token& stop = run_.supervision().stop;
        for (Step& step : plan_.steps) {
            if (auto* data = step.as<DataFilesStep>()) {
                data->missing = TRY(dataFilesOf(setup_, stop));
                std::erase_if(data->missing,
                              [&](const DataFile& it) { return it.isInPlace(stop); });
            }
        }
        return {};
    }

    Failed failedProof(Error error) {
        addNew(error.details, whyLeftOut(plan_.leftOut));
        error.offer = offerOfEarlierDate(setup_, plan_, error.imports, run_);
        return Failed(error);
    }

    Failed failure(const Error& error) {
        const bool onlyVerifies = !plan_.has<PackagesStep>();
        if (journal_ && error.code == error_code::moreRequirements) {
            // `undo` takes it back together with the run that follows.
            std::ignore = journal_->end("first-part");
        } else if (journal_ && (onlyVerifies || isWorthResolvingAgain(error))) {
            // After an abandoned run, the next one resolves afresh. Nothing fetched is lost.
            std::ignore = journal_->end("abandoned");
        }
        Error explained = withDriveTrouble(asBundleError(error, setup_),
                                           {setup_.home.root, setup_.plan.environment});
        // No other answer does without a compiler.
        if (lackedRights(explained) && !plan_.has<BuildToolsStep>()) {
            explained.offer = offerWithoutRights(setup_);
        }
        return Failed(explained);
    }

    Run& run_;
    const Setup& setup_;
    const InstallOptions& options_;
    std::vector<Message> warnings_;
    Plan plan_;
    std::optional<Journal> journal_;
};

/// Arranges to continue, and restarts if the answers say so. Gives `error` with what then happens.
Error withRestartArranged(Error error, const std::vector<Setup>& waiting, bool silent) {
    constexpr std::chrono::seconds notice(60);
    if (const auto arranged = arrangeToContinue(waiting, silent); !arranged) {
        logError(arranged.error());
        error.details.push_back(arranged.error().message);
        return error;
    }
    error.hint = msg("Choose Restart, not Shut down. GPU Ready then continues by itself.");
    if (!waiting.front().answers().rebootAutomatically) {
        return error;
    }
    if (const auto started = restartComputer(notice); !started) {
        error.details.push_back(started.error().message);
        return error;
    }
    error.kind = Failure::RestartStarted;
    error.code = error_code::restartStarted;
    error.hint = msg("The computer restarts in a minute. GPU Ready then continues by itself.");
    return error;
}

void settleContinuation(std::vector<Result<Outcome>>& results, const std::vector<Setup>& setups,
                        bool silent) {
    std::vector<Setup> waiting;
    std::vector<Error*> restarts;
    for (std::size_t at = 0; at < setups.size(); ++at) {
        Result<Outcome>& result = results[at];
        if (!result && result.error().kind == Failure::RestartNeeded) {
            waiting.push_back(setups[at]);
            restarts.push_back(&result.error());
            continue;
        }
        // A silent run whose step failed, perhaps as the network was not up yet, gets its next try.
        const bool triesAgain = !result && silent && result.error().kind == Failure::Step;
        if (!triesAgain) {
            stopContinuing(setups[at].home, setups[at].plan.environment);
        }
    }
    if (waiting.empty()) {
        return;
    }
    const Error arranged = withRestartArranged(*restarts.front(), waiting, silent);
    for (Error* error : restarts) {
        *error = arranged;
    }
}

std::vector<Result<Outcome>> resolveAndTake(Run& run, const std::vector<Setup>& setups,
                                            const InstallOptions& options) {
    std::vector<Installation> installations;
    installations.reserve(setups.size()); // The tasks refer to their journals.
    std::vector<Result<Outcome>> results(setups.size());
    std::vector<Task> tasks;
    std::vector<std::size_t> setupOfTask;
    for (std::size_t at = 0; at < setups.size(); ++at) {
        Installation& installation = installations.emplace_back(run, setups[at], options);
        if (auto task = installation.begin()) {
            tasks.push_back(std::move(*task));
            setupOfTask.push_back(at);
        } else {
            results[at] = Failed(task.error());
        }
    }
    run.take(tasks);
    for (std::size_t at = 0; at < tasks.size(); ++at) {
        results[setupOfTask[at]] = installations[setupOfTask[at]].finish(tasks[at]);
    }
    return results;
}

bool needsMorePackages(const Result<Outcome>& result) {
    return !result && result.error().code == error_code::moreRequirements;
}

} // namespace

RunOptions runOptionsFor(const Answers& answers, bool mayPrompt) {
    return {
        .from = answers.from, .mayPrompt = mayPrompt, .isChosenHome = !answers.location.isEmpty()};
}

std::vector<Result<Outcome>> installAll(Run& run, const std::vector<Setup>& setups,
                                        const InstallOptions& options) {
    std::vector<Result<Outcome>> results = resolveAndTake(run, setups, options);
    // Some sources tell what they need only when they are built. Their wheels are kept meanwhile.
    constexpr int mostRounds = 10;
    InstallOptions afresh = options;
    afresh.previewed.reset();
    for (std::size_t at = 0; at < setups.size(); ++at) {
        for (int round = 1; round < mostRounds && needsMorePackages(results[at]); ++round) {
            run.supervision().report(Activity{results[at].error().message});
            results[at] = resolveAndTake(run, {setups[at]}, afresh).front();
        }
    }
    settleContinuation(results, setups, options.silent);
    return results;
}

Result<Outcome> install(const Setup& setup, const InstallOptions& options,
                        const Supervision& supervision) {
    const auto run =
        TRY(Run::start(setup.home, supervision, runOptionsFor(setup.answers(), !options.silent)));
    return installAll(*run, {setup}, options).front();
}

} // namespace gpuready
