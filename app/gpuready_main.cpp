#include "app/commands/commands.h"
#include "app/exit_codes.h"
#include "core/install/run/helper_commands.h"
#include "core/install/run/workspace.h"
#include "core/install/undo/runs_to_undo.h"

#include <QCoreApplication>

namespace gpuready {
namespace {

Result<> runCommand(const QStringList& arguments, Terminal& terminal) {
    const CommandLine line = TRY(parseCommandLine(arguments));
    if (!line.helpText.isEmpty()) {
        terminal.result({{"help", line.helpText}, {"version", GPUREADY_VERSION}}, line.helpText);
        return {};
    }
    if (line.machineWide) {
        workForEveryUser();
    }
    CommandTable commands{
        {"detect", runDetect},
        {"plan", runPlan},
        {"install", runInstall},
        {"verify", runVerify},
        {"download", runDownload},
        {"resume", runResume},
        {"undo", runUndo},
        {"doctor", runDoctor},
        {"explain", runExplain},
        {"repair", runRepair},
        {"report", runReport},
        {"answers init", runAnswersInit},
        {"answers check", runAnswersCheck},
        {"bundle create", runBundleCreate},
        {"bundle verify", runBundleVerify},
        {"check", runCheck},
        {"fleet", runFleet},
        {"tune", runTune},
        {"cuda list", runCudaList},
        {"cuda use", runCudaUse},
        {"updates list", runUpdatesList},
        {"updates hide", runUpdatesChange},
        {"updates unhide", runUpdatesChange},
    };
    for (const CommandTable& more : {measureCommands(), environmentCommands(), jobCommands()}) {
        commands.insert(more);
    }
    const QStringList undoable{"install", "repair", "env rebuild", "tune", "cuda use"};
    if (line.silent || line.dryRun || !undoable.contains(line.command)) {
        return commands[line.command](line, terminal);
    }
    return guardingUndo(line.command, [&] { return commands[line.command](line, terminal); });
}

} // namespace
} // namespace gpuready

int main(int argc, char** argv) {
    using namespace gpuready;
    if (const auto exitCode = runHelperCommand(argc, argv)) {
        return *exitCode;
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    // Looked for by hand, because arguments that do not parse must still fail in JSON.
    Terminal terminal(ownArguments(arguments).contains("--json"));
    if (const auto done = runCommand(arguments, terminal); !done) {
        terminal.failure(done.error());
        return terminal.exitCode().value_or(exitCodeOf(done.error().kind));
    }
    return terminal.exitCode().value_or(0);
}
