#include "core/toolbox/environments/remove_environment.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/fetch/store/cache.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/inspect/marker.h"
#include "core/install/inspect/published.h"
#include "core/install/prepare/default_folder.h"
#include "core/install/prepare/gather_request.h"
#include "core/install/run/continuation.h"
#include "core/install/run/run.h"
#include "core/install/undo/run_contents.h"
#include "core/install/undo/runs_to_undo.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/package_backup.h"
#include "core/python/packages/shared_files.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

Result<> requireOurs(const PythonEnvironment& environment) {
    if (isOnlyToBeUsed(environment.folder)) {
        return fail(
            Failure::Input, error_code::notOurs,
            msg("%1 was set up for every user of this PC.").with(nativePath(environment.folder)),
            msg("Only an administrator can remove it."));
    }
    if (environment.ours) {
        return {};
    }
    return fail(
        Failure::Input, error_code::notOurs,
        msg("GPU Ready did not make %1, and removes only what it made.")
            .with(nativePath(environment.folder)),
        environment.kind == PythonEnvironment::Kind::Conda
            ? msg("Use \"conda env remove\" for it.")
            : msg("Remove it in the way that it was made. \"gpuready undo\" takes back what "
                  "GPU Ready last installed."));
}

/// Windows lets nobody write to a program that runs. Better to learn that before half is gone.
Result<> requireNotRunning(const PythonEnvironment& environment) {
    const QFileInfo python(environment.interpreter);
    QFile file(python.filePath());
    if (python.isWritable() && !python.isSymbolicLink() &&
        !file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
        return fileInUse(python.filePath());
    }
    return {};
}

/// Newest first, with those from before it was moved.
std::vector<Journal> runsOn(const PythonEnvironment& environment, const Home& home) {
    std::vector<Journal> runs = allRuns(home);
    std::erase_if(runs, [&](const Journal& run) {
        const QString folder = folderOfRun(run);
        const bool isOnIt = isSamePlace(folder, environment.folder) ||
                            (!PythonEnvironment::at(folder).ours && wasOnceIn(environment, folder));
        return folder.isEmpty() || run.outcome() == "undone" || !isOnIt;
    });
    return runs;
}

/// The user made the folder, and we only filled it.
bool folderWasThereBefore(const std::vector<Journal>& runs, const QString& folder) {
    QStringList made;
    for (const Journal& run : runs) {
        if (liesIn(folder, homeOfRun(run).environments())) {
            return false;
        }
        for (const Json& change : run.records("change")) {
            if (JsonReader(change)["where"].text() == folderOfRun(run)) {
                made.append(JsonReader(change)["what"].text());
            }
        }
    }
    return made.contains("venv") && !made.contains("folder");
}

/// A run that also changed the PC stays, for `undo` to take that back. Gives the user's files in
/// its backups.
Result<QStringList> closeRun(Journal& run) {
    const QString folder = folderOfRun(run);
    QStringList kept;
    bool changedThePc = false;
    const std::vector<Json> changes = run.records("change");
    for (const Json& change : std::views::reverse(changes)) {
        const JsonReader fields(change);
        const QString what = fields["what"].text();
        const QString where = fields["where"].text();
        if (what == "folder") {
            removeFolderIfEmpty(where);
        } else if (what != "vendor-install") {
            changedThePc = changedThePc || QDir::isRelativePath(where) || !liesIn(where, folder);
        }
        // Drop the backup, so that undoing cannot put these packages into an empty folder.
        if (const QString backup = fields["backup"].text();
            what == "packages" && liesIn(backup, homeOfRun(run).backups())) {
            kept += TRY(dropBackup(backup));
        }
    }
    if (!changedThePc) {
        TRY(run.end("undone"));
    }
    return kept;
}

} // namespace

Result<PythonEnvironment> findOwnEnvironment(const QString& nameOrPath, const Home& home) {
    auto found = findEnvironment(nameOrPath, home);
    const QString path = TRY(localPath(anchoredPath(nameOrPath, QDir::currentPath())));
    for (const QString& folder : QStringList(path) + foldersNamed(nameOrPath, home)) {
        if (const auto remains = PythonEnvironment::at(folder); !found && remains.ours) {
            found = remains;
        }
    }
    TRY(found.and_then(requireOurs));
    return PythonEnvironment::at(QDir::cleanPath(found->folder));
}

Result<QString> folderOfAnswers(const Answers& answers, const Workspace& workspace,
                                const std::stop_token& stop) {
    if (!answers.dir.isEmpty()) {
        return localPath(answers.dir);
    }
    if (!answers.name.isEmpty()) {
        return defaultFolder(answers, workspace);
    }
    for (const Marker& marker : allMarkers(workspace.home)) {
        if (marker.answersSha256 == answers.fileSha256) {
            return marker.environment;
        }
    }
    return TRY(gatherRequest(answers, nullptr, workspace, stop)).answers.dir;
}

Message whatRemovingDoes(const PythonEnvironment& environment) {
    return msg("This removes the environment in %1 with all its packages, and cannot be undone. "
               "Your own files there are kept.")
        .with(nativePath(environment.folder));
}

Result<QStringList> removeOwnEnvironment(const PythonEnvironment& environment, const Home& home) {
    const auto run = TRY(Run::start(home));
    const QString& folder = environment.folder;
    TRY(requireOurs(PythonEnvironment::at(folder)));
    TRY(requireNotRunning(environment));
    TRY(requireLibrariesFree(environment, environment.metadataFolders().keys()));

    std::vector<Journal> runs = runsOn(environment, home);
    QStringList wheels;
    stopContinuing(home, folder);
    removeMarker(home, folder);
    for (Journal& run : runs) {
        // End the run before removing, so that it cannot continue into a half-removed folder.
        if (run.outcome().isEmpty()) {
            TRY(run.end("abandoned"));
        }
        stopContinuing(homeOfRun(run), folderOfRun(run));
        removeMarker(homeOfRun(run), folderOfRun(run));
        wheels += Cache(homeOfRun(run).cache()).pathsOf(filesOfRun(run));
    }
    QStringList keptFiles =
        TRY(removeEnvironment(environment, wheels, runs.empty() ? home : homeOfRun(runs.back())));
    if (!folderWasThereBefore(runs, folder)) {
        removeFolderIfEmpty(folder);
    }
    for (Journal& run : runs) {
        keptFiles += TRY(closeRun(run));
    }
    noteNothingToUndo(home, "env remove");
    return keptFiles;
}

} // namespace gpuready
