#include "app/commands/command_list.h"
#include "app/dispatch.h"
#include "app/exit_codes.h"
#include "core/install/run/helper_commands.h"
#include "core/platform/system.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace gpuready;
    suppressErrorDialogs();
    if (const auto exitCode = runHelperCommand(argc, argv)) {
        return *exitCode;
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    // --json is looked for by hand, because arguments that do not parse must still fail in JSON.
    Terminal terminal(ownArguments(arguments).contains("--json"));
    if (const auto done = dispatch(allSubcommands(), arguments, terminal); !done) {
        terminal.failure(done.error());
        return terminal.exitCode().value_or(exitCodeOf(done.error().kind));
    }
    return terminal.exitCode().value_or(0);
}
