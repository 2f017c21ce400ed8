#include "core/engine/undo.h"

#include "core/admin/admin_work.h"
#include "core/admin/admin_worker.h"
#include "core/base/files.h"
#include "core/base/run_lock.h"
#include "core/download/cache.h"
#include "core/engine/continuation.h"
#include "core/engine/marker.h"
#include "core/engine/run_contents.h"
#include "core/engine/start_up_change.h"
#include "core/plan/step.h"
#include "core/python/conda.h"
#include "core/python/package_backup.h"
#include "core/python/removal.h"
#include "core/python/unfinished_packages.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// Newest first.
std::vector<Journal> journalsToUndo(const Home& home) {
    std::vector<Journal> found;
    for (Journal& journal : Journal::all(home.journals())) {
        if (journal.outcome() == "undone" || journal.records("change").empty()) {
            continue;
        }
        if (!found.empty() && (journal.outcome() == "ok" || folderOfRun(journal).isEmpty() ||
                               folderOfRun(journal) != folderOfRun(found.front()))) {
            break;
        }
        found.push_back(std::move(journal));
    }
    return found;
}

class Undoing {
public:
    Undoing(const std::vector<Journal>& journals, const Home& home, const Supervision& supervision)
        : admin_(true, supervision.stop), stop_(supervision.stop) {
        for (const Journal& journal : journals) {
            wheels_ += Cache(home.cache()).pathsOf(filesOfRun(journal));
            for (const Json& change : journal.records("change")) {
                removesEnvironment_ =
                    removesEnvironment_ || JsonReader(change)["what"].text() == "venv";
            }
        }
    }

    /// Gives whether nothing failed.
    bool takeBack(const Journal& journal) {
        const std::size_t failuresBefore = report.failed.size();
        const std::vector<Json> changes = journal.records("change");
        for (const Json& change : std::views::reverse(changes)) {
            try {
                noteFailure(revert(change));
            } catch (const Json::exception&) {
                report.kept.push_back(
                    msg("A record in the journal %1 is damaged, and was passed over.")
                        .with(nativePath(journal.path())));
            }
        }
        noteFailure(revertMachine(journal.id()));
        return report.failed.size() == failuresBefore;
    }

    Reverted report;

private:
    void noteFailure(const Result<>& outcome) {
        if (!outcome) {
            report.noteFailure(outcome.error());
        }
    }

    void keep(const Message& sentence) {
        if (std::ranges::count(report.kept, sentence) == 0) {
            report.kept.push_back(sentence);
        }
    }

    Result<> revert(const Json& change) {
        const auto what = change.at("what").get<QString>();
        const auto where = change.at("where").get<QString>();
        if (what == "venv") {
            return revertVenv(PythonEnvironment::at(where));
        }
        if (what == "packages") {
            const auto environment = PythonEnvironment::at(where);
            TRY(removeUnfinishedPackages(environment, wheels_));
            return removesEnvironment_ ? Result<>() : revertPackages(environment, change);
        }
        if (what == "conda") {
            return revertCondaChange(change, report, stop_);
        }
        if (what == startUpChange) {
            return revertStartUpChange(change, report);
        }
        if (what == "vendor-install") {
            const QMap<QString, Message> stays{
                {step_kind::driver, msg("The NVIDIA driver stays. Settings > Apps can remove it.")},
                {step_kind::cuda, msg("The CUDA Toolkit stays. Settings > Apps can remove it.")}};
            keep(stays.value(
                where, msg("The Visual C++ runtime stays, since other programs use it too.")));
            return {};
        }
        return what == "machine" ? Result<>() : revertChange(change, report);
    }

    Result<> revertVenv(const PythonEnvironment& environment) {
        constexpr qsizetype mostNamed = 50;
        if (!environment.ours) {
            return {};
        }
        const QStringList files = TRY(removeEnvironment(environment, wheels_));
        report.restored.push_back(
            msg("Removed the environment in %1").with(nativePath(environment.folder)));
        for (const QString& file : files.mid(0, mostNamed)) {
            keep(msg("Your file %1 is kept.").with(nativePath(file)));
        }
        if (files.size() > mostNamed) {
            keep(
                msg("So are %1 more of your files in that folder.").with(files.size() - mostNamed));
        }
        return {};
    }

    /// All or none: packages are chosen to fit each other.
    Result<> revertPackages(const PythonEnvironment& environment, const Json& change) {
        const auto installed = environment.installedPackages();
        const JsonReader old(change.at("old"));
        const QString backup = JsonReader(change)["backup"].text();
        const bool hasBackup = !backup.isEmpty() && QFileInfo(backup).isDir();
        QStringList added;
        QStringList replaced;
        QStringList pins;
        for (const QString& name : old.keys()) {
            const QString now = installed.value(name);
            const bool isAsLeft = now == JsonReader(change)["new"][name].text();
            if (!old[name].exists()) {
                added += isAsLeft && !now.isEmpty() ? QStringList(name) : QStringList();
            } else if (!isAsLeft && !now.isEmpty() && now != old[name].text()) {
                report.noteChangedSince(name);
                return {};
            } else if (hasBackup || now != old[name].text()) {
                replaced.append(name);
                pins.append(name + "==" + old[name].text());
            }
        }
        if (!replaced.isEmpty() && !hasBackup) {
            keep(msg("The packages in %1 stay as that run left them. The earlier install command "
                     "brings back: %2")
                     .with(nativePath(environment.folder), pins.join(' ')));
            return {};
        }
        TRY(added.isEmpty() && replaced.isEmpty() ? Result<>()
                                                  : removePackages(environment, added + replaced));
        if (!added.isEmpty()) {
            report.restored.push_back(
                msg("Removed from %1: %2").with(nativePath(environment.folder), added.join(", ")));
        }
        TRY(markFinished(environment, old.keys()));
        if (hasBackup) {
            TRY(restorePackages(environment, backup));
            report.restored.push_back(msg("Restored %1").with(pins.join(", ")));
        }
        return {};
    }

    /// The worker goes by its own journal, which no user can have altered.
    Result<> revertMachine(const QString& run) {
        const Journal machine = Journal::at(machineJournalPath(run));
        if (machine.records("change").empty() || machine.outcome() == "undone") {
            return {};
        }
        const auto reply = admin_.perform(undoRequest, run, Json::object());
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

    AdminWorker admin_;
    std::stop_token stop_;
    QStringList wheels_;
    bool removesEnvironment_ = false;
};

} // namespace

Message lastRunToUndo(const Home& home) {
    const std::vector<Journal> journals = journalsToUndo(home);
    if (journals.empty()) {
        return {};
    }
    const JsonReader opening(journals.front().opening());
    const QString command =
        opening["command"].text("install --dir " + opening["answers"]["dir"].text());
    return msg("The last run was \"gpuready %1\", on %2.")
        .with(command, opening["started"].text().left(10));
}

Message whatUndoingDoes() {
    return msg("Undoing it restores the settings and packages that it changed, and removes the "
               "environment if it made it. Your own files there are kept.");
}

Failed undoIncomplete(const Reverted& report) {
    return fail(Failure::Step, "undo-incomplete", msg("Not everything could be undone:"),
                msg("Close any program that uses those files, give administrator rights if "
                    "asked, and undo again."),
                report.failed);
}

Result<Reverted> undoLastRun(const Home& home, const Supervision& supervision) {
    QLockFile lock(home.lockFile());
    TRY(takeRunLock(lock));
    std::vector<Journal> journals = journalsToUndo(home);
    Undoing undoing(journals, home, supervision);
    bool allUndone = true;
    for (Journal& journal : journals) {
        // First, so that a run which is half undone is never continued.
        if (journal.outcome().isEmpty()) {
            TRY(journal.end("abandoned"));
        }
        stopContinuing(home, folderOfRun(journal));
        removeMarker(home, folderOfRun(journal));
        allUndone = undoing.takeBack(journal) && allUndone;
        // A silent run makes this folder before it has a journal. It goes only if it is empty.
        if (folderOfRun(journal).startsWith(home.environments() + '/')) {
            QDir().rmdir(folderOfRun(journal));
        }
    }
    for (Journal& journal : journals) {
        TRY(allUndone ? journal.end("undone") : Result<>());
    }
    return undoing.report;
}

} // namespace gpuready
