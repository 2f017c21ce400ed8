#include "app/commands/command_list.h"
#include "app/find_working_environment.h"
#include "app/parser/answer_flags.h"
#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/editors/editors.h"

#include <QDir>

namespace gpuready {
namespace {

struct JupyterArguments : Arguments {
    QString environment;
    bool overwrite = false;
    bool yes = false;
    AnswerFlags answerFlags;
    QString catalogFile;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        addOverwriteFlag(flags, overwrite);
        addYesFlag(flags, yes);
        answerFlags.declareMirror(flags);
        addCatalogFlag(flags, catalogFile);
    }
};

struct VsCodeArguments : Arguments {
    QString environment;
    QString project;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        flags.addText("--project", "DIR", project,
                      msg("The project's folder, if it is not the current one"));
    }
};

struct PyCharmArguments : Arguments {
    QString environment;

    void declare(Flags flags) override { addEnvironmentArgument(flags, environment); }
};

struct TerminalShortcutArguments : Arguments {
    QString environment;
    bool overwrite = false;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        addOverwriteFlag(flags, overwrite);
    }
};

void showEditorSetUp(const EditorSetUp& done, const PythonEnvironment& environment, bool numbered,
                     Terminal& terminal) {
    QString text;
    int number = 0;
    // The sentences are not wrapped, so that a path can be copied.
    for (const QString& sentence : translated(done.sentences)) {
        if (numbered) {
            text += QString::number(++number) + ". ";
        }
        text += sentence + '\n';
    }
    terminal.result({{"status", "ok"},
                     {"changed", done.changed},
                     {"environment", nativePath(environment.folder)},
                     {"python", nativePath(environment.interpreter)},
                     {"file", textOrNull(nativePath(done.file))},
                     {"name", textOrNull(done.name)},
                     {"next", translated(done.sentences)}},
                    text);
}

Result<> runEditorJupyter(const JupyterArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    const Answers given = TRY(arguments.answerFlags.answers());
    TRY(terminal.startLog("editor"));
    // Until the install is agreed, Ctrl-C simply ends the program.
    const Workspace workspace = TRY(openWorkspace(arguments.catalogFile, {}, {}));
    auto done =
        addJupyterKernel(workspace, environment, {arguments.yes, given, arguments.overwrite},
                         arguments.yes ? terminal.supervision() : Supervision());
    if (!done && done.error().code == error_code::ipykernelMissing) {
        terminal.note(translated(done.error().message) + '\n' +
                      translated(msg("It will be installed. The framework stays as it is.")) +
                      '\n');
        TRY(terminal.requireConsent());
        done = addJupyterKernel(workspace, environment, {true, given, arguments.overwrite},
                                terminal.supervision());
    }
    showEditorSetUp(TRY(std::move(done)), environment, false, terminal);
    return {};
}

Result<> runEditorVsCode(const VsCodeArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    QString project = QDir::currentPath();
    if (!arguments.project.isEmpty()) {
        project = TRY(localPath(anchoredPath(arguments.project, QDir::currentPath())));
    }
    TRY(terminal.startLog("editor"));
    showEditorSetUp(TRY(setVsCodeInterpreter(locateHome(), environment, project)), environment,
                    false, terminal);
    return {};
}

Result<> runEditorPyCharm(const PyCharmArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    showEditorSetUp(pycharmSteps(environment), environment, true, terminal);
    return {};
}

Result<> runEditorTerminal(const TerminalShortcutArguments& arguments, Terminal& terminal) {
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    TRY(terminal.startLog("editor"));
    showEditorSetUp(TRY(addTerminalShortcut(locateHome(), environment, arguments.overwrite)),
                    environment, false, terminal);
    return {};
}

} // namespace

Subcommand editorJupyterSubcommand() {
    return makeSubcommand("jupyter", msg("Registers a Jupyter kernel"), runEditorJupyter);
}

Subcommand editorVsCodeSubcommand() {
    return makeSubcommand("vscode", msg("Sets a VS Code project's interpreter"), runEditorVsCode);
}

Subcommand editorPyCharmSubcommand() {
    return makeSubcommand("pycharm", msg("Shows the steps for PyCharm"), runEditorPyCharm);
}

Subcommand editorTerminalSubcommand() {
    return makeSubcommand("terminal", msg("Adds a shortcut that opens a terminal in it"),
                          runEditorTerminal);
}

} // namespace gpuready
