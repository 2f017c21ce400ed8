#include "app/commands/cache.h"
#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/verify.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/removal.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/environments/environment_list.h"
#include "core/toolbox/environments/remove_environment.h"
#include "core/toolbox/environments/shell.h"
#include "core/toolbox/export/export_environment.h"
#include "core/toolbox/jobs/start_up_jobs.h"

#include <QDir>

namespace gpuready {
namespace {

Result<> runEnvList(const CommandLine& line, Terminal& terminal) {
    const std::stop_token stop = terminal.supervision().stop;
    Json environments = Json::array();
    QString text;
    for (const ListedEnvironment& listed :
         TRY(listEnvironments(TRY(openWorkspace(line.catalogFile, {}, stop)), stop))) {
        environments.push_back(listedJson(listed));
        text += (listed.environment.ours ? "* " : "  ") + addressOf(listed.environment) + "\n    " +
                listed.summary() + '\n';
    }
    terminal.result({{"environments", environments}},
                    text.isEmpty() ? translated(msg("No Python environment was found.")) + '\n'
                                   : text + '\n' + translated(msg("* Made by GPU Ready")) + '\n');
    return {};
}

Result<> runEnvShell(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment = TRY(findEnvironment(line.environment, locateHome()));
    const Command shell = TRY(shellIn(environment, line.environments.shell));
    // A shell's output is no JSON, so a script is told what to start.
    if (terminal.printsJson()) {
        const auto before = QProcessEnvironment::systemEnvironment();
        Json variables = Json::object();
        for (const QString& name : shell.environment.keys() + before.keys()) {
            if (shell.environment.value(name) != before.value(name)) {
                variables[name.toStdString()] = textOrNull(shell.environment.value(name));
            }
        }
        terminal.result({{"environment", addressOf(environment)},
                         {"shell", nativePath(shell.program)},
                         {"arguments", shell.arguments},
                         {"variables", variables}},
                        {});
        return {};
    }
    terminal.note(
        translated(msg("%1 is active. Type exit to leave it.").with(addressOf(environment))) +
        '\n');
    terminal.exitWith(TRY(runShell(shell)));
    return {};
}

Result<> runEnvExport(const CommandLine& line, Terminal& terminal) {
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, supervision.stop));
    const PythonEnvironment environment = TRY(findEnvironment(line.environment, workspace.home));
    const EnvironmentArguments& own = line.environments;
    const QString folder = TRY(localPath(anchoredPath(
        line.output.isEmpty() ? "gpuready-export" : line.output, QDir::currentPath())));
    const Exported exported = TRY(exportEnvironment(
        environment, workspace, {folder, line.overwrite, own.offline, own.indexUrl}, supervision));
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

Result<> runEnvRebuild(const CommandLine& line, Terminal& terminal) {
    CommandLine install = line;
    install.answerFlags["lock"] = line.path;
    const Answers answers = TRY(install.answers());
    // Here, since only a face knows whether "venv" was asked for or is just the default.
    if (TRY(readLockFile(TRY(localPath(answers.lockFile)))).isConda &&
        answers.environment == Answers::Environment::Venv &&
        !line.answerFlags.contains("environment")) {
        install.answerFlags["environment"] = "conda";
    }
    return runInstall(install, terminal);
}

/// What was removed, and warnings about what could not be.
std::pair<std::vector<Message>, std::vector<Message>>
removeWaysInto(const PythonEnvironment& environment, const Home& home) {
    std::vector<Message> removed;
    std::vector<Message> warnings;
    for (const auto& result :
         {removeJupyterKernel(environment), removeTerminalShortcut(home, environment),
          removeStartUpJobsOf(home, environment)}) {
        if (result) {
            std::ranges::copy(*result, std::back_inserter(removed));
        } else {
            warnings.push_back(result.error().message);
        }
    }
    return {removed, warnings};
}

Result<> runEnvRemove(const CommandLine& line, Terminal& terminal) {
    TRY(terminal.startLog("env"));
    const Home home = locateHome();
    const PythonEnvironment environment = TRY(findOwnEnvironment(line.environment, home));
    if (!line.yes) {
        terminal.note(paragraph({}, translated(whatRemovingDoes(environment))));
        TRY(terminal.requireConsent());
    }
    QStringList kept = TRY(removeOwnEnvironment(environment, home));
    const auto [alsoRemoved, warnings] = removeWaysInto(environment, home);
    std::vector<Message> sentences = alsoRemoved;
    std::ranges::copy(keptFileSentences(kept), std::back_inserter(sentences));
    std::ranges::transform(kept, kept.begin(), nativePath);
    std::ranges::copy(warnings, std::back_inserter(sentences));
    QString text;
    for (const QString& sentence : translated(sentences)) {
        text += "  " + sentence + '\n';
    }
    const QString folder = nativePath(environment.folder);
    terminal.result({{"status", "ok"},
                     {"environment", folder},
                     {"kept_files", kept},
                     {"also_removed", translated(alsoRemoved)},
                     {"warnings", translated(warnings)}},
                    text + translated(msg("Removed the environment in %1").with(folder)) + '\n');
    return {};
}

} // namespace

CommandTable environmentCommands() {
    return {{"env list", runEnvList},      {"env shell", runEnvShell},
            {"env export", runEnvExport},  {"env rebuild", runEnvRebuild},
            {"env remove", runEnvRemove},  {"cache list", runCacheList},
            {"cache clean", runCacheClean}};
}

} // namespace gpuready
