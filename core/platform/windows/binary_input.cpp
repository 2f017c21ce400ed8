#include "core/platform/binary_input.h"

#include "core/platform/console.h"
#include "core/platform/windows/win32.h"

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace gpuready {

void useBinaryInput() {
    _setmode(_fileno(stdin), _O_BINARY);
}

std::optional<QString> readConsoleText() {
    if (!isTerminal(Stream::Input)) {
        return std::nullopt;
    }
    QString text;
    std::array<wchar_t, 4096> buffer{};
    DWORD count = 0;
    while (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), buffer.data(),
                        static_cast<DWORD>(buffer.size()), &count, nullptr) != FALSE &&
           count > 0) {
        const QString piece = QString::fromWCharArray(buffer.data(), count);
        text += piece.section('\x1a', 0, 0);
        if (piece.contains('\x1a')) {
            break;
        }
    }
    return text;
}

} // namespace gpuready
