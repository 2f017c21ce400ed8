#include "core/platform/job_process.h"

#include "core/platform/restart.h"
#include "core/platform/windows/win32.h"

namespace gpuready {

std::shared_ptr<void> keepAwakeForJob() {
    return keepAwake();
}

void OutputRelay::write(const QByteArray& bytes) {
    HANDLE handle = GetStdHandle(stream_ == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    DWORD written = 0;
    if (GetConsoleMode(handle, &mode) == FALSE) {
        WriteFile(handle, bytes.constData(), static_cast<DWORD>(bytes.size()), &written, nullptr);
        return;
    }
    // Without this mode, colours and progress bars show as their escape codes.
    SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    const QString text = decoder_(bytes);
    WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
}

} // namespace gpuready
