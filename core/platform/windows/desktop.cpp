#include "core/platform/desktop.h"

#include "core/platform/windows/win32.h"

#include <QProcess>

#include <objbase.h>
#include <shellapi.h>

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

void keepFromOurConsole(QProcess& process) {
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        // A hidden console of its own: with none, each program that it starts would open a window.
        arguments->flags |= CREATE_NO_WINDOW;
        arguments->startupInfo->dwFlags &= ~static_cast<DWORD>(STARTF_USESTDHANDLES);
        arguments->inheritHandles = false;
    });
}

bool isProcessRunning(qint64 id) {
    const win32::Handle process(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    return process && WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

bool openInBrowser(const QUrl& address) {
    const std::wstring text = address.toString(QUrl::FullyEncoded).toStdWString();
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    request.lpFile = text.c_str();
    request.nShow = SW_SHOWNORMAL;
    // The shell may hand the address to a COM server.
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const bool opened = ShellExecuteExW(&request) != FALSE;
    if (SUCCEEDED(com)) {
        CoUninitialize();
    }
    return opened;
}

void allowErrorDialogs(QProcess& process) {
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_DEFAULT_ERROR_MODE;
    });
}

} // namespace gpuready
