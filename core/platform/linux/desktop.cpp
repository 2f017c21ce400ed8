#include "core/platform/desktop.h"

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

void allowErrorDialogs(QProcess& /*process*/) {}

} // namespace gpuready
