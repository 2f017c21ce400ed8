// Quotes text for the lines that Python runs from a .pth file as it starts.
#pragma once

#include <QString>

namespace gpuready {

/// A Python expression for that text. It is all ASCII, since Python reads a .pth file in the ANSI
/// code page.
[[nodiscard]] inline QByteArray asPythonText(const QString& text) {
    return "b\"" + text.toUtf8().toPercentEncoding("/: ").replace('%', "\\x") + "\".decode()";
}

} // namespace gpuready
