#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/run/workspace.h"
#include "core/toolbox/environments/shell.h"

namespace gpuready {
namespace {

struct EnvShellArguments : Arguments {
    QString environment;
    QString shell;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        flags.addText("--shell", "PROGRAM", shell, msg("Another shell, such as powershell"));
    }
};

Result<> runEnvShell(const EnvShellArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment = TRY(findEnvironment(arguments.environment, locateHome()));
    const Command shell = TRY(shellIn(environment, arguments.shell));
    // A shell's output is no JSON, so a script is told what to start.
    if (terminal.printsJson()) {
        const auto before = QProcessEnvironment::systemEnvironment();
        Json variables = Json::object();
        for (const QString& name : shell.environment.keys() + before.keys()) {
            if (shell.environment.value(name) != before.value(name)) {
                variables[name.toStdString()] = textOrNull(shell.environment.value(name));
            }
        }
        terminal.result({{"environment", addressOf(environment)},
                         {"shell", nativePath(shell.program)},
                         {"arguments", shell.arguments},
                         {"variables", variables}},
                        {});
        return {};
    }
    terminal.note(
        translated(msg("%1 is active. Type exit to leave it.").with(addressOf(environment))) +
        '\n');
    terminal.exitWith(TRY(runShell(shell)));
    return {};
}

} // namespace

Subcommand envShellSubcommand() {
    return makeSubcommand("shell", msg("Starts a shell in which one is active"), runEnvShell);
}

} // namespace gpuready
