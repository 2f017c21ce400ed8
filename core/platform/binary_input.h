// Reads standard input without letting Windows change it.
#pragma once

#include <QString>

#include <optional>

namespace gpuready {

/// Makes a redirected `stdin` give its bytes as they are. Windows would otherwise stop at the
/// first Ctrl-Z, which is also half of a Chinese colon in UTF-16.
void useBinaryInput();

/// All that is typed or pasted at a Windows console, up to Ctrl-Z. As bytes it would come in the
/// console's code page. Nothing for any other standard input, which is read as bytes.
[[nodiscard]] std::optional<QString> readConsoleText();

} // namespace gpuready
