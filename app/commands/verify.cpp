#include "app/commands/command_list.h"
#include "app/result_text.h"
#include "core/base/files/files.h"
#include "core/install/run/workspace.h"
#include "core/repair/doctor/doctor.h"

namespace gpuready {
namespace {

struct VerifyArguments : Arguments {
    QString environment;
    QString catalogFile;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        addCatalogFlag(flags, catalogFile);
    }
};

Result<> runVerify(const VerifyArguments& arguments, Terminal& terminal) {
    // Verifying changes nothing, so it goes ahead without a log.
    std::ignore = terminal.startLog("verify");
    const Supervision supervision = terminal.supervision();
    const Outcome outcome =
        TRY(verify(TRY(openWorkspace(arguments.catalogFile, {}, supervision.stop)),
                   arguments.environment, supervision));
    for (const Message& warning : outcome.warnings) {
        terminal.progress(Warning{warning});
    }
    terminal.result(outcomeJson(outcome), outcomeText(outcome));
    return {};
}

} // namespace

Subcommand verifySubcommand() {
    return makeSubcommand("verify", msg("Runs the test computation in an environment"), runVerify);
}

} // namespace gpuready
