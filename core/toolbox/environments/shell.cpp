#include "core/toolbox/environments/shell.h"

#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"
#include "core/platform/desktop.h"
#include "core/platform/system.h"
#include "core/python/environment/child_process.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

namespace gpuready {
namespace {

/// Ignores Ctrl-C with a handler, since a child would inherit SIG_IGN. Windows resets the handler
/// at each Ctrl-C.
void leaveInterruptToShell(int number) {
    std::signal(number, leaveInterruptToShell);
}

Failed noShell(const QString& program) {
    return fail(Failure::Input, error_code::noShell,
                msg("The shell %1 could not be started.").with(nativePath(program)),
                msg("Name another with --shell."));
}

} // namespace

Result<Command> shellIn(const PythonEnvironment& environment, const QString& program) {
    constexpr bool onWindows = hostOs == OsFamily::Windows;
    if (!QFileInfo::exists(environment.interpreter)) {
        return lostItsPython(environment);
    }
    const QString usual = qEnvironmentVariable(onWindows ? "COMSPEC" : "SHELL");
    QStringList names{program, usual, onWindows ? "cmd" : "sh"};
    names.removeAll(QString());
    Command shell{findProgram(names.first())};
    if (shell.program.isEmpty()) {
        return noShell(names.first());
    }
    const QMap<QString, QStringList> withoutScripts{
        {"cmd", {"/d"}},      {"powershell", {"-NoLogo", "-NoProfile"}},
        {"bash", {"--norc"}}, {"pwsh", {"-NoLogo", "-NoProfile"}},
        {"zsh", {"-f"}},      {"fish", {"--no-config"}}};
    const QString shellName = QFileInfo(shell.program).baseName().toLower();
    shell.arguments = withoutScripts.value(shellName);

    for (const char* other : {"VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "CONDA_SHLVL"}) {
        shell.environment.remove(other);
    }
    shell.environment = withOwnCommand(activated(shell.environment, environment));
    // A prompt is expanded by the shell, so a folder's name must bring no "$" or "%" into it.
    static const QRegularExpression special(R"([^\p{L}\p{N} ._-])");
    const QString label = '(' + QFileInfo(environment.folder).fileName().remove(special) + ") ";
    if (onWindows) {
        shell.environment.insert("PROMPT", label + "$P$G");
    } else {
        shell.environment.insert("PS1", label + (shellName == "bash" ? R"(\w\$ )" : "$ "));
    }
    return shell;
}

Result<int> runShell(const Command& shell) {
    // runProcess will not do: a shell needs the terminal, and what it starts may outlive it.
    QProcess process;
    process.setProcessEnvironment(shell.environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    allowErrorDialogs(process);
    leaveInterruptToShell(SIGINT);
    process.start(shell.program, shell.arguments);
    if (!process.waitForStarted(-1)) {
        return noShell(shell.program);
    }
    process.waitForFinished(-1);
    // On Linux, the code of a crash is the signal's number.
    constexpr int signalled = 128;
    const bool wasSignalled =
        hostOs == OsFamily::Linux && process.exitStatus() == QProcess::CrashExit;
    return wasSignalled ? signalled + process.exitCode() : process.exitCode();
}

} // namespace gpuready
