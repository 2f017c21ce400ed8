#include "core/install/undo/undo.h"
#include "app/commands/command_list.h"
#include "core/install/run/workspace.h"
#include "core/install/undo/runs_to_undo.h"
#include "core/lab/silent/leave_result.h"
#include "core/toolbox/environments/every_user.h"

namespace gpuready {
namespace {

struct UndoArguments : Arguments {
    bool yes = false;

    void declare(Flags flags) override { addYesFlag(flags, yes); }
};

Result<> runUndo(const UndoArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("undo"));
    const Home home = locateHome();
    const QString idleCommand = takeCommandWithNothingToUndo(home);
    const Message lastRun = lastRunToUndo(home);
    const bool undoes = !lastRun.isEmpty() && idleCommand.isEmpty();
    Reverted report;
    if (undoes) {
        terminal.note(translated(lastRun) + '\n');
        for (const QString& sentence : translated(TRY(whatUndoingDoes(home)))) {
            terminal.note("- " + sentence + '\n');
        }
        if (!arguments.yes) {
            TRY(terminal.requireConsent());
        }
        report = TRY(undoLastRun(home, terminal.supervision()));
        withdrawRemovedEnvironments();
        addNew(report.kept, {reportRemovedEnvironments(home, {})});
    } else if (!idleCommand.isEmpty()) {
        report.kept = {msg("The last command was \"gpuready %1\", which left nothing that can be "
                           "undone. Undo again to undo the run before it.")
                           .with(idleCommand),
                       lastRun};
    }
    Json json{{"restored", translated(report.restored)},
              {"kept", translated(report.kept)},
              {"failed", translated(report.failed)}};
    QString text;
    for (const QString& sentence : translated(report.restored) + translated(report.kept)) {
        text += "  " + sentence + '\n';
    }
    if (!report.failed.empty()) {
        terminal.note(text);
        terminal.addToFailure(json);
        return undoIncomplete(report);
    }
    json.update({{"status", "ok"}, {"changed", undoes}});
    Message verdict = msg("Nothing was changed.");
    if (undoes) {
        verdict = report.kept.empty() ? msg("That run is undone.")
                                      : msg("The rest of that run is undone.");
    } else if (idleCommand.isEmpty()) {
        verdict = msg("There is nothing to undo.");
    }
    terminal.result(json, text + translated(verdict) + '\n');
    return {};
}

} // namespace

Subcommand undoSubcommand() {
    return makeSubcommand("undo", msg("Undoes the last run"), runUndo);
}

} // namespace gpuready
