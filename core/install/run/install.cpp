#include "core/install/run/install.h"

#include "core/base/files/files.h"
#include "core/base/files/run_lock.h"
#include "core/base/log.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/users_pins.h"
#include "core/install/run/continuation.h"
#include "core/install/run/drive_trouble.h"
#include "core/install/run/earlier_work.h"
#include "core/install/run/run_steps.h"
#include "core/platform/restart.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/environment/receipt.h"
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
                       error_code::badArchive,      error_code::badLibrary}
               .contains(error.code);
}

bool hasSamePurpose(const Receipt& receipt, const Receipt& other) {
    return std::tie(receipt.cpuWasAskedFor, receipt.project, receipt.projectLines, receipt.pins) ==
           std::tie(other.cpuWasAskedFor, other.project, other.projectLines, other.pins);
}

std::optional<Journal> runThatWroteReceipt(const PythonEnvironment& environment, const Home& home) {
    const auto isOfReceipt = [&](const Json& change) {
        return member<Json>(change, "where") == Json(receiptPath(environment));
    };
    for (Journal& run : allRuns(home)) {
        if (run.outcome() == "ok" && std::ranges::any_of(run.records("change"), isOfReceipt)) {
            return std::move(run);
        }
    }
    return std::nullopt;
}

/// What has happened to the environment since it was made, or since this plan was.
void addUpkeep(Plan& plan) {
    const auto environment = PythonEnvironment::at(plan.environment);
    const auto insert = [&](const char* kind, const Message& title) {
        Step step = workStep(kind, Stage::Wheel, title, {});
        step.params = {{"folder", plan.environment}};
        plan.steps.insert(std::ranges::find(plan.steps, Stage::Wheel, &Step::stage), step);
    };
    if (!folderMovedFrom(environment).isEmpty()) {
        insert(step_kind::newFolder, msg("Adapt the environment to its new folder"));
    }
    if (sharesEditableFiles(environment)) {
        insert(step_kind::ownCopies, msg("Give the environment its own copies of shared files"));
    }
    const auto packages = std::ranges::find(plan.steps, step_kind::packages, &Step::kind);
    if (packages != plan.steps.end()) {
        Lock lock = convertJson<Lock>(member<Json>(packages->params, "lock")).value_or(Lock());
        std::erase_if(lock, [](const LockedPackage& it) { return !it.hasFile(); });
        if (!lock.empty()) {
            packages->params["reinstall"] =
                damagedAmong(namesIn(lock), environment.metadataFolders());
        }
    }
}

class Installation {
public:
    Installation(const Setup& setup, const InstallOptions& options, const Supervision& face)
        : setup_(setup), options_(options),
          face_(face), supervision_{[this](const Event& event) { report(event); }, face.stop},
          store_(setup.home.cache(), setup.answers.from, checkingWheels(), supervision_),
          admin_(!options.silent, face.stop) {
        outcome_.environment = PythonEnvironment::at(setup.plan.environment);
        outcome_.stack = setup.plan.stack;
        outcome_.frameworkTitle = setup.plan.frameworkTitle;
        outcome_.warnings = setup.plan.warnings;
    }

    Result<Outcome> run() {
        for (const Message& warning : TRY(checkUserWheels(setup_))) {
            report(Warning{warning});
        }
        auto earlier = unfinishedRun(setup_);
        const auto finished =
            earlier ? std::nullopt : planOfFinishedEnvironment(setup_, options_.silent);
        if (earlier) {
            report(Activity{msg("Continuing the unfinished run")});
        } else {
            const Plan resolved = finished ? *finished : TRY(resolve());
            earlier.emplace(
                Journal::start(setup_.home.journals(), journalOpening(setup_, resolved)), resolved);
        }
        auto& [journal, plan] = *earlier;
        // Only now, so that an install which cannot even be resolved moves nothing.
        if (!setup_.answers.location.isEmpty()) {
            TRY(rememberHome(setup_.home));
        }
        addUpkeep(plan);
        if (auto done = carryOut(plan, journal); !done) {
            // The next run then resolves afresh. Nothing that was fetched is lost.
            if (finished || isWorthResolvingAgain(done.error())) {
                std::ignore = journal.end("abandoned");
            }
            return Failed(done.error());
        }
        const auto old = readReceipt(outcome_.environment);
        const Receipt receipt = withPurpose(finished && old ? *old : receiptOf(plan), old, plan);
        if (!finished || !old) {
            TRY(writeReceipt(journal, outcome_.environment, receipt));
        } else if (!hasSamePurpose(receipt, *old)) {
            // A new purpose alone is no run for `undo` to stop at.
            auto earlierRun = runThatWroteReceipt(outcome_.environment, setup_.home);
            TRY(writeReceipt(earlierRun && !outcome_.changed ? *earlierRun : journal,
                             outcome_.environment, receipt));
        }
        TRY(journal.end("ok"));
        return outcome_;
    }

private:
    void report(const Event& event) {
        // Warnings come only from this thread; progress also from the downloader's.
        if (const auto* warning = std::get_if<Warning>(&event)) {
            logLine("warning: " + translated(warning->message));
            if (std::ranges::count(outcome_.warnings, warning->message) > 0) {
                return;
            }
            outcome_.warnings.push_back(warning->message);
        }
        face_.report(event);
    }

    Result<Plan> resolve() {
        return options_.previewed ? *options_.previewed
                                  : resolveAfresh(setup_, store_, supervision_);
    }

    Result<> carryOut(const Plan& plan, Journal& journal) {
        options_.onResolved(plan);
        const Candidate& first = setup_.plan.framework;
        if (plan.framework.version != first.version || plan.framework.build != first.build) {
            report(
                Warning{msg("%1 %2 (%3) is used in place of %4 (%5): it is installed here already, "
                            "or is the newest that can be had.")
                            .with(plan.frameworkTitle, plan.framework.version, plan.framework.build,
                                  first.version, first.build)});
        }
        for (const Message& warning : plan.warnings) {
            report(Warning{warning});
        }
        StepContext context{setup_.home, store_, journal, admin_, supervision_};
        try {
            TRY(setup_.bundled ? requireBundledFiles(plan, context) : Result<>());
            outcome_.changed = TRY(runSteps(plan.steps, plan.environment, context));
            outcome_.environment = PythonEnvironment::at(plan.environment); // It has a kind now.
        } catch (const Json::exception& damage) {
            std::ignore = journal.end("abandoned");
            return fail(Failure::Step, error_code::badJournal,
                        msg("The journal %1 is damaged.").with(nativePath(journal.path())),
                        msg("Run it again. It starts afresh, and keeps what was downloaded."),
                        {verbatim(damage.what())});
        }
        outcome_.verification = context.verification;
        return {};
    }

    Receipt receiptOf(const Plan& plan) {
        Lock lock = plan.findStep(step_kind::packages)->params.at("lock").get<Lock>();
        QStringList unhashed;
        for (LockedPackage& package : lock) {
            if (package.hasFile()) {
                package.file.sha256 = store_.cache().expectedSha256(package.file);
            }
            if (!package.hashPublished) {
                unhashed.append(package.name);
            }
        }
        if (!unhashed.isEmpty()) {
            report(Warning{
                msg("No published hash was found for: %1. Wheels were checked against their "
                    "own RECORD, and these exact files are required from now on.")
                    .with(unhashed.join(", "))});
        }
        return {identityOf(setup_),
                plan.stack,
                plan.framework.version,
                plan.framework.build,
                cudaScopeName(plan.cudaScope),
                plan.requirements,
                lock,
                plan.findStep(step_kind::verify)->params.at("task").get<VerificationTask>(),
                outcome_.verification,
                member<QStringList>(plan.findStep(step_kind::packages)->params, "soft_pins")};
    }

    /// What the user asked for. An install that names no project leaves the environment its own.
    Receipt withPurpose(Receipt receipt, const std::optional<Receipt>& old,
                        const Plan& plan) const {
        const Answers& answers = setup_.answers;
        receipt.cpuWasAskedFor =
            answers.asksForCpu() || (old && old->cpuWasAskedFor && !plan.usesCuda());
        receipt.project = projectOf(answers, setup_.home);
        receipt.projectLines.clear();
        QStringList pins = plan.requirements;
        for (const Requirement& package : answers.packages) {
            pins.append(package.text());
        }
        if (!answers.requirementsFile.isEmpty()) {
            receipt.projectLines =
                linesOfProject(receipt.project, setup_.catalog).value_or(QStringList());
        } else if (old && receipt.project.isEmpty()) {
            receipt.project = old->project;
            for (const Requirement& pin : usersPins(*old, setup_.catalog)) {
                pins.append(pin.text());
            }
            receipt.projectLines = linesSettledIn(outcome_.environment, *old, setup_.catalog);
        }
        pins.sort();
        receipt.pins = pinsMetIn(outcome_.environment, pins);
        if (plan.cardIsAway) {
            receipt.task.expect = VerificationTask::Expect::Cuda;
        }
        return receipt;
    }

    const Setup& setup_;
    const InstallOptions& options_;
    const Supervision& face_;
    Outcome outcome_;
    Supervision supervision_;
    ArtifactStore store_;
    AdminWorker admin_;
};

Result<Outcome> installOnceRestarted(const Setup& setup, const InstallOptions& options,
                                     const Supervision& supervision) {
    if (setup.plan.usesCuda() && driverAwaitsRestart()) {
        TRY(requireNoInstallerRunning());
        return restartNeeded();
    }
    TRY(requireInstallable(setup));
    if (options.silent) {
        TRY(requireSilentlyInstallable(setup));
    }
    logLine("plan: " + QString::fromUtf8(jsonLine(planJson(setup.plan))));
    return Installation(setup, options, supervision).run().map_error([&](const Error& error) {
        return withDriveTrouble(asBundleError(error, setup),
                                {setup.home.root, setup.plan.environment});
    });
}

void prepareRestart(Error& error, const Setup& setup, const InstallOptions& options) {
    constexpr std::chrono::seconds notice(60);
    if (const auto arranged = arrangeToContinue(setup, options.silent); !arranged) {
        logError(arranged.error());
        error.details.push_back(arranged.error().message);
        return;
    }
    error.hint = msg("Choose Restart, not Shut down. GPU Ready then continues by itself.");
    if (!setup.answers.rebootAutomatically) {
        return;
    }
    if (const auto started = restartComputer(notice); !started) {
        error.details.push_back(started.error().message);
        return;
    }
    error.kind = Failure::RestartStarted;
    error.code = error_code::restartStarted;
    error.hint = msg("The computer restarts in a minute. GPU Ready then continues by itself.");
}

} // namespace

Result<Outcome> install(const Setup& setup, const InstallOptions& options,
                        const Supervision& supervision) {
    TRY(enterHome(setup.home, !setup.answers.location.isEmpty()));
    QLockFile lock(setup.home.lockFile());
    TRY(takeRunLock(lock));
    const auto awake = keepAwake();
    auto outcome = installOnceRestarted(setup, options, supervision);
    if (!outcome && outcome.error().kind == Failure::RestartNeeded) {
        prepareRestart(outcome.error(), setup, options);
    } else if (outcome || !options.silent || outcome.error().kind != Failure::Step) {
        // A silent run whose step failed, perhaps as the network was not up yet, gets its next try.
        stopContinuing(setup.home, setup.plan.environment);
    }
    if (!outcome && (outcome.error().code == error_code::elevationDeclined ||
                     outcome.error().code == error_code::adminNeeded)) {
        outcome.error().offer = offerWithoutRights(setup);
    }
    return outcome;
}

} // namespace gpuready
