// Opens a terminal, a browser or another program that outlives this one.
#pragma once

#include "core/platform/process.h"

#include <QUrl>

namespace gpuready {

/// Opens a command prompt that outlives this program. `label` goes before its prompt, where the
/// shell allows that. No script is involved, so no policy or odd folder name can break it.
[[nodiscard]] Result<> openTerminal(const QString& folder, QProcessEnvironment variables,
                                    const QString& label);

/// It gets no console window and none of our streams, so nothing that ends us ends it.
void keepFromOurConsole(QProcess& process);
/// Starts it in that way. Gives its process id, or nothing if it did not start.
[[nodiscard]] std::optional<qint64> startInBackground(const Command& command);
[[nodiscard]] bool isProcessRunning(qint64 id);

/// False if there is no browser to ask.
[[nodiscard]] bool openInBrowser(const QUrl& address);

/// For the user's own shell, whose programs should behave as they do in any other.
void allowErrorDialogs(QProcess& process);

[[nodiscard]] inline Failed noTerminal() {
    return fail(Failure::Step, error_code::noTerminal, msg("No terminal could be opened."),
                msg("Open one yourself, and type the command shown on this page."));
}

} // namespace gpuready
