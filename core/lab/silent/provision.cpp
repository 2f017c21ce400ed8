#include "core/lab/silent/provision.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/install/prepare/data_files.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/install.h"
#include "core/lab/silent/drift.h"
#include "core/lab/silent/leave_result.h"
#include "core/lab/silent/restored_disk.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/python/environment/receipt.h"
#include "core/python/environment/removal.h"
#include "core/repair/doctor/doctor.h"

#include <QDateTime>
#include <ranges>

namespace gpuready {
namespace {

/// Journals and unfinished downloads can hold an index's password.
Result<> makeMachineHome(const Home& home) {
    TRY(makeAdministratorsFolder(home.root, Readers::Everyone));
    if (!isOwnedByAdministrator(home.root)) {
        return untrustedFolder(home.root);
    }
    TRY(enterHome(home));
    TRY(makeAdministratorsFolder(home.journals(), Readers::Administrators));
    return makeAdministratorsFolder(home.cache(), Readers::Administrators);
}

/// An empty folder may have inherited the right to write from a drive's root, so it is made anew.
Result<> makeSharedEnvironmentFolder(const Setup& setup) {
    if (setup.answers().environment == Answers::Environment::Existing) {
        return {};
    }
    removeFolderIfEmpty(setup.plan.environment);
    return makeAdministratorsFolder(setup.plan.environment, Readers::Everyone);
}

Result<> requireSoundContents(const QString& folder, const Workspace& workspace,
                              const std::stop_token& stop) {
    return requireUnbroken(
        TRY(diagnose(PythonEnvironment::at(folder), workspace, stop, Scope::Contents)));
}

bool isAsMarked(const Marker& marker, const Answers& answers, const Workspace& workspace,
                const std::stop_token& stop) {
    std::vector<Drift> drift = driftSince(marker, answers, workspace.machine);
    if (drift.empty()) {
        drift = driftFromBundle(marker, answers, workspace, stop);
    }
    for (const Drift& each : drift) {
        logLine("drift: " + translated(each.message));
    }
    if (!drift.empty() || (isElevated() && !requireAdministratorsEnvironment(answers))) {
        return false;
    }
    // A later install, of other answers, may have found that the project does not import.
    if (const auto receipt = readReceipt(PythonEnvironment::at(marker.environment));
        !receipt || hasFailure(receipt->imports)) {
        return false;
    }
    const Result<> sound = requireSoundContents(marker.environment, workspace, stop);
    if (!sound) {
        logLine("drift: " + causeText(sound.error()));
    }
    return sound.has_value();
}

std::optional<Outcome> outcomeIfFinished(const Answers& answers, const Workspace& workspace,
                                         const std::stop_token& stop) {
    const auto marker = findMarker(workspace.home, answers.fingerprint);
    if (!marker || !isAsMarked(*marker, answers, workspace, stop) || !publishMarker(*marker)) {
        if (marker) {
            removeMarker(workspace.home, marker->environment);
        }
        return std::nullopt;
    }
    const auto environment = PythonEnvironment::at(marker->environment);
    const Receipt receipt = *readReceipt(environment);
    logLine("finished already, on " + marker->finished);
    Outcome outcome{.environment = environment,
                    .warnings = whyLeftOut(marker->leftOut),
                    .imports = receipt.imports,
                    .leftOut = marker->leftOut};
    for (const ProvenComponent& component : receipt.components) {
        const Stack* stack = workspace.catalog.findStack(component.stack);
        const QString title =
            stack == nullptr ? component.stack : workspace.catalog.frameworkOf(*stack).title;
        outcome.proofs.push_back(
            {component.stack, title, component.verification.get<Verification>()});
    }
    return outcome;
}

/// A user who owned the folder could have a link there lead the copies anywhere.
Result<> makeSharedDataFolders(const Setup& setup) {
    for (const WantedFiles& files : setup.answers().files) {
        const QString folder = TRY(destinationOf(files, setup.plan.environment));
        if (liesIn(folder, setup.plan.environment)) {
            continue;
        }
        if (const QString existing = nearestExistingPath(folder);
            !isOwnedByAdministrator(existing)) {
            return untrustedFolder(existing);
        }
        TRY(makeAdministratorsFolder(folder, Readers::Everyone));
    }
    return {};
}

/// One environment's way through a silent run.
struct Provision {
    Answers answers;
    Workspace workspace;
    std::optional<Setup> setup; ///< Nothing if it was finished already, or has been refused.
    Result<Outcome> outcome;
    bool isNew = false;

    [[nodiscard]] bool isToBeInstalled() const { return setup && outcome; }
};

Result<> prepareSilently(Provision& provision, const std::stop_token& stop) {
    if (isElevated()) {
        TRY(requireAdministratorsEnvironment(provision.answers));
    }
    provision.setup = TRY(prepare(provision.workspace, provision.answers, stop));
    TRY(requireInstallable(*provision.setup));
    return requireLastingDisk(*provision.setup);
}

Provision lookAt(Answers answers, const Result<Workspace>& workspace, const std::stop_token& stop) {
    if (!workspace) {
        return {
            .answers = answers, .workspace = {locateHome()}, .outcome = Failed(workspace.error())};
    }
    if (answers.fingerprint.isEmpty()) {
        answers.fingerprint = fingerprintOf(answers, workspace->catalog);
    }
    Provision provision{answers, *workspace};
    if (const auto finished = outcomeIfFinished(answers, *workspace, stop)) {
        provision.outcome = *finished;
    } else if (const Result<> prepared = prepareSilently(provision, stop); !prepared) {
        provision.outcome = Failed(prepared.error());
    }
    return provision;
}

Result<> makeRoomFor(Provision& provision) {
    const Setup& setup = *provision.setup;
    removeMarker(setup.home, setup.plan.environment);
    provision.isNew = !QFileInfo::exists(setup.plan.environment);
    if (!isElevated()) {
        return {};
    }
    TRY(makeSharedDataFolders(setup));
    return makeSharedEnvironmentFolder(setup);
}

void installInOneRun(std::vector<Provision>& provisions, const Supervision& supervision) {
    std::vector<Provision*> waiting;
    for (Provision& provision : provisions) {
        if (provision.isToBeInstalled()) {
            waiting.push_back(&provision);
        }
    }
    if (waiting.empty()) {
        return;
    }
    RunOptions options = runOptionsFor(waiting.front()->setup->answers(), false);
    for (const Provision* provision : waiting | std::views::drop(1)) {
        options.from += provision->setup->answers().from;
    }
    const auto run = Run::start(waiting.front()->setup->home, supervision, options);
    std::vector<Setup> setups;
    for (Provision* provision : waiting) {
        if (const Result<> ready = run ? makeRoomFor(*provision) : Failed(run.error())) {
            setups.push_back(*provision->setup);
        } else {
            provision->outcome = Failed(ready.error());
        }
    }
    std::erase_if(waiting, [](const Provision* it) { return !it->outcome; });
    if (waiting.empty()) {
        return;
    }
    const std::vector<Result<Outcome>> outcomes = installAll(**run, setups, {.silent = true});
    for (std::size_t at = 0; at < waiting.size(); ++at) {
        Provision& provision = *waiting[at];
        const QString& folder = setups[at].plan.environment;
        provision.outcome = outcomes[at].and_then([&](const Outcome& outcome) {
            return requireSoundContents(folder, provision.workspace, supervision.stop).map([&] {
                return outcome;
            });
        });
        if (!outcomes[at] && provision.isNew) {
            removeFolderIfEmpty(folder);
        }
    }
}

/// So that a failure takes the place of this environment's last result, and of no other's.
QString folderMeantBy(const Provision& provision) {
    if (provision.setup) {
        return provision.setup->plan.environment;
    }
    if (provision.outcome || !provision.answers.dir.isEmpty() ||
        provision.workspace.catalog.stacks.empty()) {
        return provision.answers.dir;
    }
    return defaultFolder(provision.answers, provision.workspace).value_or(QString());
}

Result<> markAsFinished(const Provision& provision, const Workspace& now,
                        const std::stop_token& stop) {
    const Answers& answers = provision.answers;
    const Outcome& outcome = *provision.outcome;
    Marker marker{outcome.environment.folder,
                  answers.fingerprint,
                  answers.fileSha256,
                  outcome.onCuda() ? "cuda" : "cpu",
                  hardwareText(now.machine),
                  QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                  outcome.leftOut,
                  std::max<qint64>(answers.listLength, 1)};
    const std::vector<DataFile> files = TRY(dataFilesOf(*provision.setup, stop));
    for (const DataFile& data : files) {
        marker.dataFiles[data.path] = data.file.size.value_or(0);
    }
    marker.dataSha256 = sha256OfDataFiles(files);
    return writeMarker(now.home, marker);
}

/// A PC that is finished must not hold up its start for a share that is away.
constexpr std::chrono::milliseconds patienceWhenFinished(700);

/// Gives whether the result was left.
bool report(Provision& provision, const Workspace& now, const QString& logPath,
            std::chrono::milliseconds patience) {
    Answers answers = provision.answers;
    answers.dir = folderMeantBy(provision);
    const Message unreported = leaveResult(now.home, answers, now.machine, now.catalog,
                                           provision.outcome, logPath, patience);
    if (!unreported.isEmpty()) {
        logLine("warning: " + translated(unreported));
    }
    if (provision.outcome && !unreported.isEmpty()) {
        provision.outcome->warnings.push_back(unreported);
    }
    return unreported.isEmpty();
}

} // namespace

Result<> enterHomeForSilentRun(const Answers& answers) {
    if (!isElevated()) {
        return {};
    }
    workForEveryUser();
    TRY(makeMachineHome(locateHome()));
    if (answers.location.isEmpty()) {
        return {};
    }
    return makeMachineHome(homeAt(TRY(localPath(answers.location))));
}

std::vector<Result<Outcome>> provision(const std::vector<WantedEnvironment>& wanted,
                                       const QString& logPath, const Supervision& supervision) {
    Workspaces before(supervision.stop);
    std::vector<Provision> provisions;
    provisions.reserve(wanted.size());
    for (const auto& [answers, catalogFile] : wanted) {
        provisions.push_back(lookAt(answers, before.with(catalogFile), supervision.stop));
    }
    installInOneRun(provisions, supervision);

    const bool wasFinished = std::ranges::all_of(
        provisions, [](const Provision& it) { return it.outcome && !it.setup; });
    std::chrono::milliseconds patience =
        wasFinished ? patienceWhenFinished : std::chrono::minutes(1);
    // The run may have changed the driver, or moved the home.
    Workspaces after;
    std::vector<Result<Outcome>> outcomes;
    for (std::size_t at = 0; at < provisions.size(); ++at) {
        Provision& provision = provisions[at];
        const Workspace now =
            wasFinished ? provision.workspace
                        : after.with(wanted[at].catalogFile).value_or(provision.workspace);
        if (!report(provision, now, logPath, patience)) {
            patience = std::min(patience, patienceWhenFinished) / 2;
        }
        const Result<> marked = provision.isToBeInstalled()
                                    ? markAsFinished(provision, now, supervision.stop)
                                    : Result<>();
        outcomes.push_back(marked.and_then([&] { return provision.outcome; }));
    }
    std::ignore = reportRemovedEnvironments(locateHome(), {}, patience);
    return outcomes;
}

} // namespace gpuready
