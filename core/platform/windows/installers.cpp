#include "core/platform/installers.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/platform/windows/win32.h"

#include <tlhelp32.h>

namespace gpuready {

Result<std::optional<quint32>> runInstaller(const QString& program, const QString& arguments,
                                            std::chrono::seconds patience) {
    std::wstring commandLine = ('"' + nativePath(program) + "\" " + arguments).toStdWString();
    logLine("run: " + QString::fromStdWString(commandLine));
    STARTUPINFOW startUp{};
    startUp.cb = sizeof startUp;
    PROCESS_INFORMATION started{};
    // A QProcess would end its child when it goes. With no console, Ctrl-C does not reach it.
    if (CreateProcessW(win32::widePath(program).c_str(), commandLine.data(), nullptr, nullptr,
                       FALSE, DETACHED_PROCESS, nullptr, win32::widePath(win32::system32()).c_str(),
                       &startUp, &started) == FALSE) {
        const QString problem = qt_error_string();
        return fail(Failure::Step, error_code::installerFailed,
                    msg("The installer could not be started: %1").with(problem),
                    msg("Check whether a virus scanner or a policy blocks it."));
    }
    const win32::Handle process(started.hProcess);
    CloseHandle(started.hThread);
    DWORD exitCode = 0;
    const auto milliseconds = static_cast<DWORD>(std::chrono::milliseconds(patience).count());
    if (WaitForSingleObject(process.get(), milliseconds) != WAIT_OBJECT_0 ||
        GetExitCodeProcess(process.get(), &exitCode) == FALSE) {
        return std::nullopt;
    }
    return exitCode;
}

bool isProgramRunning(const QString& fileName) {
    const win32::Handle processes(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(processes.get(), &entry); more != FALSE;
         more = Process32NextW(processes.get(), &entry)) {
        if (fileName.compare(QString::fromWCharArray(entry.szExeFile), Qt::CaseInsensitive) == 0) {
            return true;
        }
    }
    return false;
}

} // namespace gpuready
