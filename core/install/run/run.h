// The one way to change a PC: under the lock, with a journal, one store and one prompt for rights.
#pragma once

#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/step.h"
#include "core/journal/journal.h"
#include "core/system/worker/admin_worker.h"

#include <QLockFile>

#include <memory>
#include <span>

namespace gpuready {

struct RunOptions {
    QStringList from;          ///< Files and folders that the user has already downloaded.
    bool mayPrompt = true;     ///< For administrator rights.
    bool isChosenHome = false; ///< The home is the one that the answer "location" names.
};

/// The steps of one journal, and what came of them.
struct Task {
    Journal& journal;
    QString environment; ///< Where packages will be unpacked.
    std::vector<Step> steps;

    bool changed = false;
    std::vector<Verification> verifications; ///< In the order of the verify steps.
    std::vector<TriedImport> imports;
    std::vector<Message> warnings;
    std::optional<Error> failure;
};

/// What came of a command that is no install.
struct Adjusted {
    bool changed = false;
    std::vector<Message> warnings;

    [[nodiscard]] Message sentence() const {
        return changed ? msg("Done. \"gpuready undo\" can undo it.")
                       : msg("There was nothing to change.");
    }
};

/// It holds the home's lock and keeps the PC awake for as long as it lives. Its functions block,
/// and belong to one thread.
class Run {
public:
    /// Fails if another run is in progress.
    [[nodiscard]] static Result<std::unique_ptr<Run>>
    start(const Home& home, const Supervision& face = {}, const RunOptions& options = {});
    ~Run() = default;
    Q_DISABLE_COPY_MOVE(Run)

    [[nodiscard]] const Home& home() const { return home_; }
    [[nodiscard]] ArtifactStore& store() { return store_; }
    [[nodiscard]] AdminWorker& admin() { return admin_; }
    [[nodiscard]] const Supervision& supervision() const { return supervision_; }
    [[nodiscard]] Look look() const { return {home_, supervision_.stop}; }

    /// `opening` becomes its first line, once it has a record.
    [[nodiscard]] Journal newJournal(const Json& opening);

    /// Checks the disk, asks for rights and starts the downloads. Then it takes the machine's steps
    /// of all the tasks, each once, and then each task's other steps. A task that fails does not
    /// stop the others; a restart or a cancel does.
    void take(std::span<Task> tasks);
    /// The same for one task. Gives whether anything was changed.
    [[nodiscard]] Result<bool> take(const std::vector<Step>& steps, const QString& environment,
                                    Journal& journal);

    /// Takes steps under a journal of their own. `command` is what the user typed after "gpuready",
    /// and is how `undo` names the run.
    [[nodiscard]] Result<Adjusted> adjust(const QString& command, const std::vector<Step>& steps);
    /// The same for changes that are made through journal/changes.h.
    [[nodiscard]] Result<Adjusted> adjust(const QString& command,
                                          const std::function<Result<>(Journal&)>& change);

    /// The face is told each warning once. These it has shown already.
    void noteShown(const std::vector<Message>& warnings) { addNew(shown_, warnings); }
    /// Those since the last call, apart from the ones that went to a task.
    [[nodiscard]] std::vector<Message> takeWarnings() { return std::exchange(warnings_, {}); }

private:
    enum class Turn : std::uint8_t { First, Last };

    Run(Home home, const Supervision& face, const RunOptions& options);
    void report(const Event& event);
    void getReady(std::span<Task> tasks);
    [[nodiscard]] Result<> takeMachineSteps(std::span<Task> tasks, Turn when);
    [[nodiscard]] Result<> takeStep(const Step& step, Task& task);

    Home home_;
    QLockFile lock_;
    std::shared_ptr<void> awake_;
    Supervision face_;
    Supervision supervision_;
    QString lastJournal_;
    std::vector<Message> shown_;
    std::vector<Message> warnings_;
    ArtifactStore store_;
    AdminWorker admin_;
};

} // namespace gpuready
