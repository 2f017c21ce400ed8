#include "app/commands/job_commands.h"
#include "core/base/files/files.h"
#include "core/install/inspect/verify.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/editors/editors.h"

#include <QDir>

namespace gpuready {
namespace {

Result<PythonEnvironment> environmentForEditor(const CommandLine& line) {
    return findWorkingEnvironment(line.environment, locateHome());
}

void showEditorSetUp(const EditorSetUp& done, const PythonEnvironment& environment, bool numbered,
                     Terminal& terminal) {
    QString text;
    int number = 0;
    // Not wrapped, so that a path can be copied.
    for (const QString& sentence : translated(done.sentences)) {
        text += (numbered ? QString::number(++number) + ". " : QString()) + sentence + '\n';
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

} // namespace

Result<> runEditorJupyter(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment = TRY(environmentForEditor(line));
    const Answers given = TRY(line.answers());
    TRY(terminal.startLog("editor"));
    // Until the install is agreed, Ctrl-C simply ends the program.
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, {}));
    auto done = addJupyterKernel(workspace, environment, {line.yes, given, line.overwrite},
                                 line.yes ? terminal.supervision() : Supervision());
    if (!done && done.error().code == error_code::ipykernelMissing) {
        terminal.note(translated(done.error().message) + '\n' +
                      translated(msg("It will be installed. The framework stays as it is.")) +
                      '\n');
        TRY(terminal.requireConsent());
        done = addJupyterKernel(workspace, environment, {true, given, line.overwrite},
                                terminal.supervision());
    }
    showEditorSetUp(TRY(std::move(done)), environment, false, terminal);
    return {};
}

Result<> runEditorVsCode(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment = TRY(environmentForEditor(line));
    const QString project =
        line.job.project.isEmpty()
            ? QDir::currentPath()
            : TRY(localPath(anchoredPath(line.job.project, QDir::currentPath())));
    TRY(terminal.startLog("editor"));
    showEditorSetUp(TRY(setVsCodeInterpreter(locateHome(), environment, project)), environment,
                    false, terminal);
    return {};
}

Result<> runEditorPyCharm(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment = TRY(environmentForEditor(line));
    showEditorSetUp(pycharmSteps(environment), environment, true, terminal);
    return {};
}

Result<> runEditorTerminal(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment = TRY(environmentForEditor(line));
    TRY(terminal.startLog("editor"));
    showEditorSetUp(TRY(addTerminalShortcut(locateHome(), environment, line.overwrite)),
                    environment, false, terminal);
    return {};
}

} // namespace gpuready
