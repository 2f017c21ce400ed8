#include "core/platform/desktop.h"

#include <QProcess>

namespace gpuready {

std::optional<qint64> startInBackground(const Command& command) {
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessEnvironment(command.environment);
    keepFromOurConsole(process);
    qint64 id = 0;
    return process.startDetached(&id) ? std::optional(id) : std::nullopt;
}

} // namespace gpuready
