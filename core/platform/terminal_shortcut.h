// The files of a shortcut to a terminal with an environment active.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// An entry of the Start menu, or a .desktop file, that opens the system's shell on a small script.
/// Neither needs GPU Ready or PowerShell. This only works out the two files.
struct TerminalShortcut {
    QString id; ///< ASCII.
    QString title;
    QString label; ///< Goes before the prompt.
    QString folder;
    QString folderVariable;     ///< Is set to `folder`. May be empty.
    QStringList programFolders; ///< Inside `folder`. They go first on PATH.
    QString scriptFolder;
    QString menuFolder;

    [[nodiscard]] QString path() const;
    [[nodiscard]] Result<QByteArray> contents() const;
    [[nodiscard]] QString scriptPath() const;
    [[nodiscard]] QByteArray script() const;
};

} // namespace gpuready
