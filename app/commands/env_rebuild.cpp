#include "app/commands/command_list.h"
#include "app/commands/install.h"
#include "app/parser/answer_flags.h"
#include "core/model/answers/user_paths.h"
#include "core/toolbox/export/export_environment.h"

namespace gpuready {
namespace {

struct EnvRebuildArguments : Arguments {
    QString path;
    bool yes = false;
    bool dryRun = false;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        flags.addText("EXPORT", "", path, msg("The export's folder, or its lock")).required();
        addYesFlag(flags, yes);
        addPreviewFlag(flags, dryRun);
        answerFlags.declare(flags);
    }

    bool isUndoable() const override { return !dryRun; }
};

Result<> runEnvRebuild(const EnvRebuildArguments& arguments, Terminal& terminal) {
    AnswerFlags given = arguments.answerFlags;
    given.overrides["lock"] = arguments.path;
    const Answers answers = TRY(given.answers());
    // A conda lock makes a conda environment, unless --environment asks for another kind.
    if (TRY(readLockFile(TRY(localPath(answers.lockFile)))).isConda &&
        answers.environment == Answers::Environment::Venv &&
        !given.overrides.contains("environment")) {
        given.overrides["environment"] = "conda";
    }
    if (arguments.dryRun) {
        return showInstallPreview(given, terminal);
    }
    return installInTerminal(given, arguments.yes, terminal);
}

} // namespace

Subcommand envRebuildSubcommand() {
    return makeSubcommand("rebuild", msg("Sets up an export again, for this PC's card"),
                          runEnvRebuild);
}

} // namespace gpuready
