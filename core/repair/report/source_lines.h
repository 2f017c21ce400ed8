// Takes the user's code out of an error's text.
#pragma once

#include <QString>

namespace gpuready {

/// Without the source code that tracebacks and warnings quote, where people write their keys. The
/// file names, line numbers and messages stay.
[[nodiscard]] QString withoutSourceLines(const QString& text);

} // namespace gpuready
