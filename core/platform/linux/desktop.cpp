#include "core/platform/desktop.h"

#include "core/base/files/files.h"

#include <QProcess>

namespace gpuready {

Result<> openTerminal(const QString& folder, QProcessEnvironment variables, const QString& label) {
    variables.insert("VIRTUAL_ENV_PROMPT", label);
    for (const char* program : {"x-terminal-emulator", "gnome-terminal", "konsole", "xterm"}) {
        QProcess terminal;
        terminal.setProgram(program);
        terminal.setWorkingDirectory(folder);
        terminal.setProcessEnvironment(variables);
        if (terminal.startDetached()) {
            return {};
        }
    }
    return noTerminal();
}

void keepFromOurConsole(QProcess& process) {
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
}

bool isProcessRunning(qint64 id) {
    // One that has ended keeps its folder until it is reaped, with the state Z.
    const QByteArray status = fileContents("/proc/" + QString::number(id) + "/status");
    return !status.isEmpty() && !status.contains("\nState:\tZ");
}

bool openInBrowser(const QUrl& address) {
    return startInBackground({"xdg-open", {address.toString(QUrl::FullyEncoded)}}).has_value();
}

void allowErrorDialogs(QProcess& /*process*/) {}

} // namespace gpuready
