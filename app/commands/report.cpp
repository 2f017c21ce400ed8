#include "core/repair/report/report.h"

#include "app/commands/commands.h"
#include "core/base/files/files.h"

namespace gpuready {

Result<> runReport(const CommandLine& line, Terminal& terminal) {
    ExplainedLog error;
    if (!line.errorFile.isEmpty()) {
        error = TRY(explainFile(line.errorFile));
    }
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, supervision.stop));
    const Checkup checkup = TRY(checkUp(line.environment, line.deep, workspace, supervision));
    const QString path = absolutePath(line.output.isEmpty() ? "gpuready-report.txt" : line.output);
    TRY(saveReport(path, reportText(workspace.machine, checkup, error, latestLogIn(workspace.home)),
                   line.overwrite));
    terminal.result({{"status", "ok"}, {"output", nativePath(path)}},
                    paragraph({}, translated(reportSaved(path))));
    return {};
}

} // namespace gpuready
