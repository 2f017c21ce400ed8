#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/export/export_environment.h"

#include <QDir>

namespace gpuready {
namespace {

struct EnvExportArguments : Arguments {
    QString environment;
    QString output;
    bool overwrite = false;
    bool offline = false;
    QString indexUrl;
    QString catalogFile;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        flags.addText("-o,--output", "DIR", output, msg("Where to put them"));
        addOverwriteFlag(flags, overwrite);
        flags.addSwitch("--offline", offline, msg("Does not ask an index for hashes"));
        flags.addText("--index-url", "URL", indexUrl, msg("The index to ask for hashes"));
        addCatalogFlag(flags, catalogFile);
    }
};

Result<> runEnvExport(const EnvExportArguments& arguments, Terminal& terminal) {
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(arguments.catalogFile, {}, supervision.stop));
    const PythonEnvironment environment =
        TRY(findEnvironment(arguments.environment, workspace.home));
    const QString folder = TRY(localPath(anchoredPath(
        arguments.output.isEmpty() ? "gpuready-export" : arguments.output, QDir::currentPath())));
    const Exported exported = TRY(exportEnvironment(
        environment, workspace,
        {folder, arguments.overwrite, arguments.offline, arguments.indexUrl}, supervision));
    QStringList files;
    QString text;
    for (const QString& file : exported.files) {
        files.append(nativePath(file));
        text += "  " + files.last() + '\n';
    }
    for (const QString& warning : translated(exported.warnings)) {
        text += paragraph("! ", warning);
    }
    const auto count = static_cast<qint64>(exported.lock.packages.size());
    terminal.result({{"status", "ok"},
                     {"output", nativePath(folder)},
                     {"files", files},
                     {"packages", count},
                     {"without_hash", exported.withoutHash},
                     {"not_locked", lockFileJson(exported.lock)["not_locked"]},
                     {"warnings", translated(exported.warnings)}},
                    text +
                        paragraph({}, translated(msg("%1 packages are locked. On another PC, give "
                                                     "that folder to \"gpuready env rebuild\".")
                                                     .with(count))));
    return {};
}

} // namespace

Subcommand envExportSubcommand() {
    return makeSubcommand("export",
                          msg("Writes a lock, requirements.txt, environment.yml and a Dockerfile"),
                          runEnvExport);
}

} // namespace gpuready
