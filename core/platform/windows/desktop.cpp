#include "core/platform/desktop.h"

#include "core/platform/windows/win32.h"

#include <QProcess>

namespace gpuready {

Result<> openTerminal(const QString& folder, QProcessEnvironment variables, const QString& label) {
    variables.insert("PROMPT", '(' + QString(label).replace('$', "$$") + ") $P$G");
    QProcess terminal;
    terminal.setProgram(win32::system32() + "/cmd.exe");
    // Without /d, the AutoRun that `conda init` sets could put another Python first.
    terminal.setArguments({"/d"});
    terminal.setWorkingDirectory(folder);
    terminal.setProcessEnvironment(variables);
    terminal.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags &= ~static_cast<DWORD>(CREATE_NO_WINDOW);
        arguments->flags |= CREATE_NEW_CONSOLE | CREATE_DEFAULT_ERROR_MODE;
        arguments->startupInfo->dwFlags &= ~static_cast<DWORD>(STARTF_USESTDHANDLES);
        arguments->inheritHandles = false;
    });
    if (!terminal.startDetached()) {
        return noTerminal();
    }
    return {};
}

void allowErrorDialogs(QProcess& process) {
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_DEFAULT_ERROR_MODE;
    });
}

} // namespace gpuready
