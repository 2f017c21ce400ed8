#include "core/install/undo/runs_to_undo.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/run/homes.h"
#include "core/install/steps/packages_step.h"
#include "core/install/undo/run_contents.h"

#include <algorithm>

namespace gpuready {
namespace {

QString lastCommandPath(const Home& home) {
    return home.root + "/nothing-to-undo.json";
}

/// An install whose packages went in is a run of its own, even if its final test failed: people go
/// on to work in such an environment.
bool isEarlierTryOf(const Journal& run, const Journal& earlier) {
    if (folderOfRun(earlier).isEmpty() || folderOfRun(earlier) != folderOfRun(run)) {
        return false;
    }
    if (earlier.outcome() == "first-part") {
        return !run.opening().contains("command");
    }
    const bool installedPackages =
        std::ranges::any_of(earlier.records("done"), [](const Json& record) {
            return JsonReader(record)["step"].text() == PackagesStep::traits.name;
        });
    return earlier.outcome() != "ok" && !installedPackages &&
           earlier.opening().contains("command") == run.opening().contains("command");
}

/// The same before and after a command that has changed nothing.
QString undoPosition(const std::vector<Journal>& runs) {
    if (runs.empty()) {
        return {};
    }
    return runs.front().id() + '/' + QString::number(runs.front().records("change").size());
}

} // namespace

std::vector<Journal> runsToUndo(const Home& home) {
    std::vector<Journal> found;
    for (Journal& journal : allRuns(home)) {
        if (const QString outcome = journal.outcome();
            outcome == "undone" || outcome == partlyUndone || journal.records("change").empty()) {
            continue;
        }
        if (!found.empty() && !isEarlierTryOf(found.back(), journal)) {
            break;
        }
        found.push_back(std::move(journal));
    }
    return found;
}

void noteNothingToUndo(const Home& home, const QString& command) {
    if (const QString position = undoPosition(runsToUndo(home)); !position.isEmpty()) {
        std::ignore = writeFile(lastCommandPath(home),
                                jsonDocument({{"command", command}, {"after", position}}));
    }
}

Result<> guardingUndo(const QString& command, const std::function<Result<>()>& work) {
    const QString before = undoPosition(runsToUndo(locateHome()));
    Result<> outcome = work();
    if (outcome || outcome.error().kind == Failure::Busy) {
        return outcome;
    }
    const Home home = locateHome();
    // A run that is still unfinished is the one that this command went on with.
    if (const std::vector<Journal> runs = runsToUndo(home);
        !runs.empty() && !runs.front().outcome().isEmpty() && undoPosition(runs) == before) {
        noteNothingToUndo(home, command);
    }
    return outcome;
}

QString takeCommandWithNothingToUndo(const Home& home) {
    const Json note = parseJson(fileContents(lastCommandPath(home)));
    QFile::remove(lastCommandPath(home));
    const JsonReader fields(note);
    return fields["after"].text() == undoPosition(runsToUndo(home)) ? fields["command"].text()
                                                                    : QString();
}

} // namespace gpuready
