// Owners for Windows' handles, and paths in the form that its functions take.
#pragma once

#include <QString>

#include <windows.h>

#include <memory>
#include <string>

namespace gpuready::win32 {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

struct LocalFreer {
    void operator()(void* memory) const { LocalFree(memory); }
};
using LocalMemory = std::unique_ptr<void, LocalFreer>;

/// A path in the form that Windows' functions take.
[[nodiscard]] inline std::wstring widePath(QString path) {
    return path.replace('/', '\\').toStdWString();
}

[[nodiscard]] inline QString system32() {
    std::wstring path(MAX_PATH, L'\0');
    path.resize(GetSystemDirectoryW(path.data(), MAX_PATH));
    return QString::fromStdWString(path).replace('\\', '/');
}

} // namespace gpuready::win32
