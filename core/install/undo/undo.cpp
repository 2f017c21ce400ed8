#include "core/install/undo/undo.h"

#include "core/base/files/files.h"
#include "core/fetch/store/cache.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/inspect/marker.h"
#include "core/install/run/continuation.h"
#include "core/install/run/run.h"
#include "core/install/run/start_up_change.h"
#include "core/install/undo/run_contents.h"
#include "core/install/undo/runs_to_undo.h"
#include "core/install/undo/undo_scope.h"
#include "core/python/conda/conda.h"
#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/pip_settings.h"
#include "core/system/worker/admin_work.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

class Undoing {
public:
    Undoing(const std::vector<Journal>& journals, UndoScope scope, Run& run)
        : scope_(std::move(scope)), run_(run) {
        for (const Journal& journal : journals) {
            wheels_ += Cache(homeOfRun(journal).cache()).pathsOf(filesOfRun(journal));
        }
    }

    /// Gives the outcome to end its journal with.
    const char* takeBack(const Journal& journal) {
        const Message whyItStays = scope_.whyEnvironmentStays(journal);
        if (!whyItStays.isEmpty()) {
            report.keep(whyItStays);
        }
        const std::vector<Json> changes = journal.records("change");
        for (const Json& change : std::views::reverse(changes)) {
            if (!whyItStays.isEmpty() && scope_.isInEnvironment(change)) {
                continue;
            }
            try {
                noteFailure(revert(change, homeOfRun(journal)));
            } catch (const Json::exception&) {
                report.kept.push_back(msg("A record in the journal %1 is damaged, and was skipped.")
                                          .with(nativePath(journal.path())));
            }
        }
        noteFailure(revertMachine(journal.id()));
        return whyItStays.isEmpty() ? "undone" : partlyUndone;
    }

    /// pip's files that the user has added to lose the run's lines, and keep the user's.
    void revertLines(const OwnFiles& before, const Home& home) {
        const OwnFiles after = ownFilesOf(scope_.environment, home);
        for (auto it = before.settings.cbegin(); it != before.settings.cend(); ++it) {
            const QString path = before.folder + '/' + it.key();
            if (editedSince_.contains(path)) {
                noteFailure(writeFile(path, withOurLinesChanged(fileContents(path), it.value(),
                                                                after.settings.value(it.key()))));
                report.keep(msg("Your lines in %1 are kept.").with(nativePath(path)));
            }
        }
    }

    Reverted report;

private:
    void noteFailure(const Result<>& outcome) {
        if (!outcome) {
            report.noteFailure(outcome.error());
        }
    }

    Result<> revert(const Json& change, const Home& home) {
        const auto what = change.at("what").get<QString>();
        const auto where = change.at("where").get<QString>();
        UndoContext context{home, scope_, wheels_, report};
        if (auto undone = undoAsKind(what == vendorInstallChange ? where : what, change, context)) {
            return *undone;
        }
        if (what == "file" && scope_.isInEnvironment(change)) {
            return revertFileInEnvironment(where, change);
        }
        if (what == "conda") {
            return revertCondaChange(change, report, run_.supervision().stop);
        }
        if (what == startUpChange) {
            return revertStartUpChange(change, report);
        }
        // The worker's own journal has the changes of the whole PC; see revertMachine.
        if (what == "machine") {
            return {};
        }
        return revertChange(change, report);
    }

    /// One that has been edited since is named later, as a file or as lines that are kept.
    Result<> revertFileInEnvironment(const QString& path, const Json& change) {
        Reverted outcome;
        TRY(revertChange(change, outcome));
        const QString name = QFileInfo(path).fileName();
        if (outcome.kept.empty() || scope_.removesEnvironment ||
            path == OwnFiles{scope_.environment.folder}.recordPath()) {
            return {};
        }
        if (name == constraintsFileName || name == pipSettingsFileName()) {
            editedSince_.append(path);
        } else {
            report.keep(outcome.kept.front());
        }
        return {};
    }

    /// The worker goes by its own journal, which no user can have altered.
    Result<> revertMachine(const QString& run) {
        const Journal machine = Journal::at(machineJournalPath(run));
        if (machine.records("change").empty() || machine.outcome() == "undone") {
            return {};
        }
        const auto reply = run_.admin().perform(admin_request::undo, run, Json::object());
        if (!reply) {
            report.noteFailure(reply.error());
            report.failed.push_back(
                msg("So the settings of the whole PC, such as PATH, are as that run left them."));
            return {};
        }
        for (const auto& [key, list] : {std::pair{"restored", &report.restored},
                                        {"kept", &report.kept},
                                        {"failed", &report.failed}}) {
            std::ranges::copy(member<std::vector<Message>>(*reply, key), std::back_inserter(*list));
        }
        return {};
    }

    UndoScope scope_;
    Run& run_;
    QStringList wheels_;
    QStringList editedSince_;
};

} // namespace

Message lastRunToUndo(const Home& home) {
    const std::vector<Journal> journals = runsToUndo(home);
    if (journals.empty()) {
        return {};
    }
    // The oldest part names the command: a repair can end with an install.
    const JsonReader opening(journals.back().opening());
    const QString command =
        opening["command"].text("install --dir " + opening["answers"]["dir"].text());
    return msg("The last run that changed something was \"gpuready %1\", on %2.")
        .with(command, opening["started"].text().left(10));
}

Result<std::vector<Message>> whatUndoingDoes(const Home& home) {
    const std::vector<Journal> journals = runsToUndo(home);
    if (journals.empty()) {
        return {};
    }
    return TRY(UndoScope::of(journals)).sentences(journals);
}

Failed undoIncomplete(const Reverted& report) {
    return fail(Failure::Step, error_code::undoIncomplete, msg("Not everything could be undone:"),
                msg("Close any program that uses those files, give administrator rights if "
                    "asked, and undo again."),
                report.failed);
}

Result<Reverted> undoLastRun(const Home& home, const Supervision& supervision) {
    const auto run = TRY(Run::start(home, supervision));
    std::vector<Journal> journals = runsToUndo(home);
    if (journals.empty()) {
        return {};
    }
    const UndoScope scope = TRY(UndoScope::of(journals));
    const Home runsHome = homeOfRun(journals.front());
    const OwnFiles before = ownFilesOf(scope.environment, runsHome);
    Undoing undoing(journals, scope, *run);
    std::vector<const char*> outcomes;
    for (Journal& journal : journals) {
        // End it first, so that a run which is half undone is never continued.
        if (journal.outcome().isEmpty()) {
            TRY(journal.end("abandoned"));
        }
        stopContinuing(runsHome, folderOfRun(journal));
        removeMarker(runsHome, folderOfRun(journal));
        outcomes.push_back(undoing.takeBack(journal));
        // A silent run makes this folder before it has a journal.
        if (folderOfRun(journal).startsWith(runsHome.environments() + '/')) {
            removeFolderIfEmpty(folderOfRun(journal));
        }
    }
    if (undoing.report.failed.empty()) {
        for (std::size_t at = 0; at < journals.size(); ++at) {
            TRY(journals[at].end(outcomes[at]));
        }
    }
    undoing.revertLines(before, runsHome);
    return undoing.report;
}

} // namespace gpuready
