#include "core/toolbox/notebook/notebook.h"
#include "app/commands/command_list.h"
#include "app/find_working_environment.h"
#include "app/parser/answer_flags.h"
#include "core/base/files/files.h"
#include "core/model/answers/user_paths.h"

#include <QDir>

namespace gpuready {
namespace {

struct NotebookArguments : Arguments {
    QString environment;
    QString project;
    bool noBrowser = false;
    bool stop = false;
    bool yes = false; ///< Accepted, although nothing is asked.
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        const Flag folder = flags.addText(
            "--project", "DIR", project,
            msg("The folder to work in, if not the environment's project or your own"));
        flags.addSwitch("--no-browser", noBrowser, msg("Only prints the address"));
        flags.addSwitch("--stop", stop, msg("Shuts JupyterLab down, with all that runs in it"))
            .excludes(folder);
        addYesFlag(flags, yes);
        answerFlags.declareMirror(flags);
        answerFlags.declareFrom(flags);
        addCatalogFlag(flags, answerFlags.catalogFile);
    }
};

Result<> stopNotebook(const PythonEnvironment& environment, Terminal& terminal) {
    const qsizetype stopped = TRY(closeNotebooks(environment, locateHome()));
    const Message sentence =
        stopped > 0 ? msg("JupyterLab has shut down.") : msg("JupyterLab was not running.");
    terminal.result({{"status", "ok"}, {"stopped", stopped}}, translated(sentence) + '\n');
    return {};
}

Result<> runNotebook(const NotebookArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    if (arguments.stop) {
        return stopNotebook(environment, terminal);
    }
    const Answers given = TRY(arguments.answerFlags.answers());
    NotebookOptions options{.given = given, .opensBrowser = !arguments.noBrowser};
    if (!arguments.project.isEmpty()) {
        options.folder = TRY(localPath(anchoredPath(arguments.project, QDir::currentPath())));
    }
    TRY(terminal.startLog("notebook"));
    const Supervision supervision = terminal.supervision();
    const Workspace workspace =
        TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, supervision.stop));
    const OpenedNotebook opened = TRY(openNotebook(environment, workspace, options, supervision));

    const QString& folder = opened.server.folder;
    const QString address = opened.address().toString(QUrl::FullyEncoded);
    const QStringList lines{
        translated(opened.sentence()), "  " + address,
        translated(msg("It goes on running. To end it, choose File, then Shut Down, or run this "
                       "again with --stop."))};
    terminal.result(
        {{"status", "ok"},
         {"changed", opened.installed},
         {"environment", nativePath(opened.environment.folder)},
         {"folder", nativePath(folder)},
         {"notebook",
          opened.file.isEmpty() ? Json() : Json(nativePath(folder + '/' + opened.file))},
         {"url", address},
         {"pid", opened.server.processId}},
        lines.join('\n') + '\n');
    return {};
}

} // namespace

Subcommand notebookSubcommand() {
    return makeSubcommand("notebook", msg("Opens JupyterLab, and installs it first if need be"),
                          runNotebook);
}

} // namespace gpuready
