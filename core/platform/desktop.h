// Opens a terminal window for the user.
#pragma once

#include "core/base/error.h"

#include <QProcessEnvironment>

namespace gpuready {

/// Opens a command prompt that outlives this program. `label` goes before its prompt, where the
/// shell allows that. No script is involved, so no policy or odd folder name can break it.
[[nodiscard]] Result<> openTerminal(const QString& folder, QProcessEnvironment variables,
                                    const QString& label);

/// For the user's own shell, whose programs should behave as they do in any other.
void allowErrorDialogs(QProcess& process);

[[nodiscard]] inline Failed noTerminal() {
    return fail(Failure::Step, error_code::noTerminal, msg("No terminal could be opened."),
                msg("Open one yourself, and type the command shown on this page."));
}

} // namespace gpuready
