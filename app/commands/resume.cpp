#include "app/commands/command_list.h"
#include "app/commands/install.h"

namespace gpuready {
namespace {

struct ResumeArguments : Arguments {
    QString home;

    void declare(Flags flags) override { flags.addText("HOME", "", home, {}).required(); }
};

/// Windows runs this after a restart. The help leaves it out.
Result<> runResume(const ResumeArguments& arguments, Terminal& terminal) {
    const auto continuation = TRY(takeContinuation(arguments.home));
    if (!continuation) {
        terminal.result({{"status", "ok"}, {"changed", false}},
                        translated(msg("There is no run to continue.")) + '\n');
        return {};
    }
    return continueInstall(*continuation, terminal);
}

} // namespace

Subcommand resumeSubcommand() {
    return makeSubcommand(resumeCommand, {}, runResume);
}

} // namespace gpuready
