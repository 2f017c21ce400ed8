// Reads the wizard's window, and finds what would make it hard to use.
#pragma once

#include <QWidget>

namespace gpuready {

/// What can be read in the window, a line for each widget.
[[nodiscard]] QString textOf(const QWidget& window);
/// What is cut off, has no accessible name, cannot be reached by Tab, or shares its shortcut.
[[nodiscard]] QStringList flawsOf(QWidget& window);

/// Each text that shows a traceback, a flag or a command of ours, or English on a Chinese page.
[[nodiscard]] QStringList wordingFlawsOf(const QWidget& window);

} // namespace gpuready
