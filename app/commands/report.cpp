#include "core/repair/report/report.h"
#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

struct ReportArguments : Arguments {
    QString errorFile;
    QString output;
    bool overwrite = false;
    bool deep = false;
    QString environment;
    QString catalogFile;

    void declare(Flags flags) override {
        flags.addText("--error", "FILE", errorFile, msg("An error or log to include"));
        addOutputFileFlag(flags, output);
        addOverwriteFlag(flags, overwrite);
        addDeepFlag(flags, deep);
        addEnvironmentFlag(flags, environment);
        addCatalogFlag(flags, catalogFile);
    }
};

Result<> runReport(const ReportArguments& arguments, Terminal& terminal) {
    ExplainedLog error;
    if (!arguments.errorFile.isEmpty()) {
        error = TRY(explainFile(arguments.errorFile));
    }
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(arguments.catalogFile, {}, supervision.stop));
    const Checkup checkup =
        TRY(checkUp(arguments.environment, arguments.deep, workspace, supervision));
    const QString path =
        absolutePath(arguments.output.isEmpty() ? "gpuready-report.txt" : arguments.output);
    TRY(saveReport(path, reportText(workspace.machine, checkup, error, latestLogIn(workspace.home)),
                   arguments.overwrite));
    terminal.result({{"status", "ok"}, {"output", nativePath(path)}},
                    paragraph({}, translated(reportSaved(path))));
    return {};
}

} // namespace

Subcommand reportSubcommand() {
    return makeSubcommand("report", msg("Writes one file to send when you ask for help"),
                          runReport);
}

} // namespace gpuready
