#include "app/commands/command_list.h"
#include "app/find_working_environment.h"
#include "app/parser/answer_flags.h"
#include "app/parser/shared_flags.h"
#include "core/base/files/files.h"
#include "core/install/run/homes.h"
#include "core/install/run/outcome.h"
#include "core/install/run/run.h"
#include "core/toolbox/environments/add_packages.h"

namespace gpuready {
namespace {

struct EnvAddArguments : Arguments {
    QString environment;
    QStringList packages;
    bool yes = false; ///< Accepted, although nothing is asked.
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        flags.addTexts("SPEC", "", packages, msg("A package, such as seaborn or \"numpy<2\""))
            .required();
        addYesFlag(flags, yes);
        answerFlags.declareMirror(flags);
        answerFlags.declareFrom(flags);
        addCatalogFlag(flags, answerFlags.catalogFile);
    }

    bool isUndoable() const override { return true; }
};

Result<> runEnvAdd(const EnvAddArguments& arguments, Terminal& terminal) {
    TRY(terminal.startLog("env"));
    const PythonEnvironment environment =
        TRY(findWorkingEnvironment(arguments.environment, locateHome()));
    Answers given = TRY(arguments.answerFlags.answers());
    TRY(overrideAnswer(given, "packages", arguments.packages));
    if (given.packages.empty()) {
        return fail(Failure::Input, error_code::badArgument, msg("No package is named."),
                    msg("Name one after the environment."));
    }
    const Supervision supervision = terminal.supervision();
    const Workspace workspace =
        TRY(openWorkspace(arguments.answerFlags.catalogFile, {}, supervision.stop));
    const Added added = TRY(addPackages(environment, given, workspace, supervision));

    Json packages = Json::array();
    QString text;
    for (auto it = added.packages.cbegin(); it != added.packages.cend(); ++it) {
        packages.push_back({{"name", it.key()}, {"version", it.value()}});
        text += "+ " + it.key() + ' ' + it.value() + '\n';
    }
    text += translated(Adjusted{added.changed}.sentence()) + '\n';
    const bool isPersonal = added.environment.folder != environment.folder;
    if (isPersonal) {
        text += translated(msg("The lab's environment stays as it is. Yours has all its packages "
                               "and these, in %1")
                               .with(nativePath(added.environment.folder))) +
                '\n' +
                translated(
                    msg("To work in it: %1").with(Outcome{added.environment}.activationCommand())) +
                '\n';
    }
    terminal.result({{"status", "ok"},
                     {"changed", added.changed},
                     {"environment", nativePath(added.environment.folder)},
                     {"python", nativePath(added.environment.interpreter)},
                     {"on_top_of", isPersonal ? Json(nativePath(environment.folder)) : Json()},
                     {"packages", packages},
                     {"warnings", translated(added.warnings)}},
                    text);
    return {};
}

} // namespace

Subcommand envAddSubcommand() {
    return makeSubcommand("add", msg("Adds packages, and keeps the build for the card"), runEnvAdd);
}

} // namespace gpuready
