// Pads and wraps text for a terminal.
#pragma once

#include <QString>

namespace gpuready {

/// A Chinese character takes two columns of a terminal.
[[nodiscard]] qsizetype columnsOf(const QString& text);
[[nodiscard]] QString padded(const QString& text, qsizetype columns);
/// Breaks a paragraph between words, or after Chinese punctuation. `lead` starts the first line,
/// and spaces the others.
[[nodiscard]] QString paragraph(const QString& lead, const QString& text);

} // namespace gpuready
