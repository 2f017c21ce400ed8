#include "core/platform/elevation.h"

#include "core/platform/windows/win32.h"

#include <objbase.h>
#include <shellapi.h>

namespace gpuready {
namespace {

template <typename Value> Value tokenValue(TOKEN_INFORMATION_CLASS kind) {
    Value value{}; // NOLINT(bugprone-invalid-enum-default-initialization): zero is "unknown".
    HANDLE opened = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) != FALSE) {
        const win32::Handle token(opened);
        DWORD size = 0;
        GetTokenInformation(token.get(), kind, &value, sizeof value, &size);
    }
    return value;
}

/// An elevated process's token may be closed to us.
bool isKnownToBeUnelevated(HANDLE process) {
    HANDLE opened = nullptr;
    if (OpenProcessToken(process, TOKEN_QUERY, &opened) == FALSE) {
        return false;
    }
    const win32::Handle token(opened);
    TOKEN_ELEVATION elevation{};
    DWORD size = 0;
    return GetTokenInformation(opened, TokenElevation, &elevation, sizeof elevation, &size) !=
               FALSE &&
           elevation.TokenIsElevated == 0;
}

Failed elevationForbidden(std::vector<Message> details) {
    return fail(Failure::Step, error_code::elevationFailed,
                msg("Administrator rights were not given."),
                msg("Windows did not ask for them, which usually means that a policy forbids it. "
                    "Ask an administrator."),
                std::move(details));
}

} // namespace

bool isElevated() {
    return tokenValue<TOKEN_ELEVATION>(TokenElevation).TokenIsElevated != 0;
}

bool canElevate() {
    return isElevated() ||
           tokenValue<TOKEN_ELEVATION_TYPE>(TokenElevationType) == TokenElevationTypeLimited;
}

Result<ElevatedProcess> startElevated(const QString& program, const QStringList& arguments) {
    const std::wstring file = win32::widePath(program);
    const std::wstring parameters = arguments.join(' ').toStdWString();
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    // Without an owner the prompt only flashes in the taskbar.
    request.hwnd = GetForegroundWindow();
    request.lpVerb = L"runas";
    request.lpFile = file.c_str();
    request.lpParameters = parameters.c_str();
    request.nShow = SW_HIDE;

    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const bool started = ShellExecuteExW(&request) != FALSE && request.hProcess != nullptr;
    const DWORD problem = GetLastError();
    if (SUCCEEDED(com)) {
        CoUninitialize();
    }
    const Message details = verbatim(qt_error_string(static_cast<int>(problem)));
    if (!started && problem == ERROR_CANCELLED) {
        return fail(Failure::Step, error_code::elevationDeclined,
                    msg("Administrator rights were not given."),
                    msg("Run it again and answer Yes when Windows asks, or ask an administrator."),
                    {details});
    }
    if (!started) {
        return elevationForbidden({details});
    }
    const std::shared_ptr<void> process(request.hProcess, win32::HandleCloser());
    // With User Account Control off, an ordinary account's request just starts an ordinary process.
    if (isKnownToBeUnelevated(process.get())) {
        TerminateProcess(process.get(), 1);
        return elevationForbidden({});
    }
    return ElevatedProcess{
        [process] { return WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT; },
        [process](qintptr pipe) {
            ULONG client = 0;
            // NOLINTNEXTLINE(performance-no-int-to-ptr): Qt hands the pipe over as a number.
            return GetNamedPipeClientProcessId(reinterpret_cast<HANDLE>(pipe), &client) != FALSE &&
                   client == GetProcessId(process.get());
        }};
}

} // namespace gpuready
