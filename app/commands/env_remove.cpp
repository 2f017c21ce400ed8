#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"
#include "core/python/environment/removal.h"
#include "core/toolbox/editors/editors.h"
#include "core/toolbox/environments/remove_environment.h"
#include "core/toolbox/jobs/start_up_jobs.h"

namespace gpuready {
namespace {

struct EnvRemoveArguments : Arguments {
    QString environment;
    bool yes = false;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        addYesFlag(flags, yes);
    }
};

struct RemovedWaysIn {
    std::vector<Message> removed;
    std::vector<Message> warnings; ///< About what could not be removed.
};

/// The Jupyter kernel, the terminal shortcut and the start-up jobs.
RemovedWaysIn removeWaysInto(const PythonEnvironment& environment, const Home& home) {
    RemovedWaysIn ways;
    for (const auto& result :
         {removeJupyterKernel(environment), removeTerminalShortcut(home, environment),
          removeStartUpJobsOf(home, environment)}) {
        if (result) {
            std::ranges::copy(*result, std::back_inserter(ways.removed));
        } else {
            ways.warnings.push_back(result.error().message);
        }
    }
    return ways;
}

Result<> runEnvRemove(const EnvRemoveArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("env"));
    const Home home = locateHome();
    const PythonEnvironment environment = TRY(findOwnEnvironment(arguments.environment, home));
    if (!arguments.yes) {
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

Subcommand envRemoveSubcommand() {
    return makeSubcommand("remove", msg("Removes one that GPU Ready made"), runEnvRemove);
}

} // namespace gpuready
