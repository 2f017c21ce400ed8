#include "core/install/run/run.h"

#include "core/base/files/run_lock.h"
#include "core/base/log.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/install/run/homes.h"
#include "core/install/run/needs.h"
#include "core/platform/restart.h"
#include "core/python/packages/unfinished_packages.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A wheel with no published hash is then checked against its own RECORD.
DownloadSettings checkingWheels() {
    return {.checkUnhashed = [](const QString& partial, const std::stop_token& stop) -> Result<> {
        if (!partial.contains(".whl.part")) {
            return {};
        }
        return checkWheelRecord(partial, stop);
    }};
}

/// The steps up to the last one that is for the whole PC. Idle ones may lie among them.
std::size_t machineStepCount(const Task& task) {
    const auto comesFirst = [](const StepTraits& it) { return it.isForMachine && !it.comesLast; };
    std::size_t count = task.steps.size();
    while (count > 0 && !comesFirst(task.steps[count - 1].traits())) {
        --count;
    }
    return count;
}

/// uv cannot always install over what it left half done, and that takes up room.
Result<> clearUnfinishedPackages(const Task& task, const Needs& needs, Run& run) {
    if (findStep<PackagesStep>(task.steps) == nullptr) {
        return {};
    }
    removeUnfinishedUnpacking(run.store().cache().unpackedFolders());
    return removeUnfinishedPackages(PythonEnvironment::at(task.environment),
                                    run.store().cache().pathsOf(needs.files));
}

/// cuDNN is not signed, so its hashes go on the command line that the administrator approves.
void vouchForArchives(const Task& task, AdminWorker& admin) {
    for (const Step& step : task.steps) {
        if (const auto* cudnn = step.as<CudnnStep>()) {
            for (const Artifact& archive : cudnn->files()) {
                admin.vouchFor(archive.sha256);
            }
        }
    }
}

/// Gives whether it changed anything.
Result<bool> applyStep(const Step& step, StepContext& context) {
    Journal& journal = context.journal;
    if (!step.traits().alwaysChanges) {
        const std::size_t changesBefore = journal.records("change").size();
        TRY(step.apply(context));
        return journal.records("change").size() > changesBefore;
    }
    TRY(journal.record({{"record", "begin"}, {"step", step.id}}));
    TRY(step.apply(context));
    TRY(journal.record({{"record", "done"}, {"step", step.id}}));
    return true;
}

Result<bool> takeUnlessDone(const Step& step, StepContext& context) {
    const Supervision& supervision = context.supervision;
    const bool isDone = step.isDone(context.look());
    if (supervision.stop.stop_requested()) {
        return cancelled();
    }
    if (isDone) {
        supervision.report(StepFinished{step.id, false});
        return false;
    }
    logLine("step " + step.id + ": " + translated(step.title));
    supervision.report(StepStarted{step.id, step.title});
    const bool changed = TRY(applyStep(step, context));
    supervision.report(StepFinished{step.id, changed});
    return changed;
}

} // namespace

Run::Run(Home home, const Supervision& face, const RunOptions& options)
    : home_(std::move(home)), lock_(home_.lockFile()),
      face_(face), supervision_{[this](const Event& event) { report(event); }, face.stop},
      store_(home_.cache(), options.from, checkingWheels(), supervision_),
      admin_(options.mayPrompt, face.stop) {}

Result<std::unique_ptr<Run>> Run::start(const Home& home, const Supervision& face,
                                        const RunOptions& options) {
    TRY(enterHome(home, options.isChosenHome));
    std::unique_ptr<Run> run(new Run(home, face, options));
    TRY(takeRunLock(run->lock_));
    run->awake_ = keepAwake();
    return run;
}

void Run::report(const Event& event) {
    // Warnings come only from the run's own thread. Progress also comes from the downloader's.
    if (const auto* warning = std::get_if<Warning>(&event)) {
        logLine("warning: " + translated(warning->message));
        addNew(warnings_, {warning->message});
        if (std::ranges::count(shown_, warning->message) > 0) {
            return;
        }
        shown_.push_back(warning->message);
    }
    face_.report(event);
}

Journal Run::newJournal(const Json& opening) {
    Journal journal = Journal::start(home_.journals(), opening, lastJournal_);
    lastJournal_ = journal.path();
    return journal;
}

void Run::take(std::span<Task> tasks) {
    getReady(tasks);
    Result<> goesOn = takeMachineSteps(tasks, Turn::First);
    // They are kept apart, since a driver needs its last step whatever becomes of its environment.
    std::vector<std::optional<Error>> environmentFailures;
    for (Task& task : tasks) {
        const bool hadFailed = task.failure.has_value();
        for (std::size_t at = machineStepCount(task);
             at < task.steps.size() && goesOn && !task.failure; ++at) {
            if (!task.steps[at].traits().comesLast) {
                goesOn = takeStep(task.steps[at], task);
            }
        }
        if (!goesOn && !task.failure) {
            task.failure = goesOn.error();
        }
        environmentFailures.push_back(hadFailed ? std::nullopt : std::exchange(task.failure, {}));
    }
    if (goesOn) {
        // A stop here fails only the task whose step it was.
        std::ignore = takeMachineSteps(tasks, Turn::Last);
    }
    for (std::size_t at = 0; at < tasks.size(); ++at) {
        if (environmentFailures[at]) {
            tasks[at].failure = environmentFailures[at];
        }
    }
}

void Run::getReady(std::span<Task> tasks) {
    std::vector<Needs> needsOfTasks;
    std::vector<Artifact> coming;
    qint64 homeBytes = 0;
    for (Task& task : tasks) {
        Needs& needs = needsOfTasks.emplace_back(
            needsOf(task.steps, task.environment, store_, look(), coming));
        needs.homeBytes += homeBytes;
        const Result<> ready = clearUnfinishedPackages(task, needs, *this).and_then([&] {
            return requireRoomFor(needs, task.environment, home_);
        });
        if (!ready) {
            task.failure = ready.error();
            continue;
        }
        vouchForArchives(task, admin_);
        coming.insert(coming.end(), needs.files.begin(), needs.files.end());
        homeBytes = needs.homeBytes;
    }
    std::vector<Artifact> files;
    for (std::size_t at = 0; at < tasks.size(); ++at) {
        Task& task = tasks[at];
        // Ask now, while the user is still there: the prompt would time out after a long download.
        if (!task.failure && needsOfTasks[at].rights) {
            if (const Result<> rights = admin_.getRights(); !rights) {
                task.failure = rights.error();
            }
        }
        if (!task.failure) {
            std::ranges::copy(needsOfTasks[at].files, std::back_inserter(files));
        }
    }
    // In the order of the steps, so that an installer runs while the later files are still coming.
    store_.prefetch(files);
}

/// Stage by stage, so that one task's driver comes before another's toolkit.
Result<> Run::takeMachineSteps(std::span<Task> tasks, Turn when) {
    struct StepOfTask {
        const Step* step;
        Task* task;
    };
    std::vector<StepOfTask> turns;
    for (Task& task : tasks) {
        const std::size_t count = when == Turn::First ? machineStepCount(task) : task.steps.size();
        for (std::size_t at = 0; at < count; ++at) {
            if (task.steps[at].traits().comesLast == (when == Turn::Last)) {
                turns.push_back({&task.steps[at], &task});
            }
        }
    }
    std::ranges::stable_sort(turns, {}, [](const StepOfTask& it) { return it.step->stage; });
    QMap<QString, std::optional<Error>> failureOfTaken;
    for (const StepOfTask& turn : turns) {
        Task& task = *turn.task;
        if (task.failure) {
            continue;
        }
        const QString work = turn.step->kind() + QString::fromUtf8(jsonLine(turn.step->params()));
        if (!failureOfTaken.contains(work)) {
            TRY(takeStep(*turn.step, task));
            failureOfTaken[work] = task.failure;
        } else if (failureOfTaken[work]) {
            task.failure = failureOfTaken[work];
        } else {
            supervision_.report(StepFinished{turn.step->id, false});
        }
    }
    return {};
}

/// A step's failure goes to its task. This fails only for what stops every task.
Result<> Run::takeStep(const Step& step, Task& task) {
    const std::vector<Message> earlier = takeWarnings();
    StepContext context{home_,       store_, task.journal, admin_, supervision_, task.verifications,
                        task.imports};
    const Result<bool> changed = takeUnlessDone(step, context);
    addNew(task.warnings, std::exchange(warnings_, earlier));
    if (changed) {
        task.changed = task.changed || *changed;
        return {};
    }
    task.failure = changed.error();
    if (const Failure kind = changed.error().kind;
        kind == Failure::RestartNeeded || kind == Failure::Cancelled) {
        return Failed(changed.error());
    }
    return {};
}

Result<bool> Run::take(const std::vector<Step>& steps, const QString& environment,
                       Journal& journal) {
    Task task{journal, environment, steps};
    take({&task, 1});
    addNew(warnings_, task.warnings);
    if (task.failure) {
        return Failed(*task.failure);
    }
    return task.changed;
}

Result<Adjusted> Run::adjust(const QString& command, const std::vector<Step>& steps) {
    Journal journal = newJournal({{"command", command}, {"steps", steps}});
    const Result<bool> changed = take(steps, home_.root, journal);
    TRY(journal.end(changed.has_value() ? "ok" : "abandoned"));
    return changed.map([&](bool any) { return Adjusted{any, takeWarnings()}; });
}

Result<Adjusted> Run::adjust(const QString& command,
                             const std::function<Result<>(Journal&)>& change) {
    Journal journal = newJournal({{"command", command}});
    const Result<> done = change(journal);
    TRY(journal.end(done ? "ok" : "abandoned"));
    return done.map([&] { return Adjusted{!journal.records("change").empty(), takeWarnings()}; });
}

} // namespace gpuready
