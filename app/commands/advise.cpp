#include "core/toolbox/measure/advise.h"
#include "app/commands/command_list.h"
#include "app/result_text.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

struct AdviseArguments : Arguments {
    QString environment;
    QStringList machineFiles;
    QString catalogFile;

    void declare(Flags flags) override {
        const Flag measured = flags.addText(
            "ENV", "", environment, msg("An environment to measure in; otherwise it estimates"));
        flags
            .addTexts("--machine", "FILE", machineFiles,
                      msg("Estimates for the PC that this profile describes"))
            .onlyOnce()
            .excludes(measured);
        addCatalogFlag(flags, catalogFile);
    }
};

Result<> runAdvise(const AdviseArguments& arguments, Terminal& terminal) {
    std::ignore = terminal.startLog("advise");
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(
        openWorkspace(arguments.catalogFile, arguments.machineFiles.value(0), supervision.stop));
    const Advice advice = TRY(advise(workspace, arguments.environment, supervision));
    const Message lead =
        msg("Start with this, with your own data set's file in place of data.yaml:");
    const Message after = msg("If memory runs out, or with a larger model, halve the batch.");
    terminal.result(adviceJson(advice), sentencesText("! ", advice.warnings) + translated(lead) +
                                            "\n\n  " + advice.command + "\n\n" +
                                            sentencesText({}, advice.reasons) + translated(after) +
                                            '\n');
    return {};
}

} // namespace

Subcommand adviseSubcommand() {
    return makeSubcommand("advise", msg("Suggests a batch size and other settings for YOLO"),
                          runAdvise);
}

} // namespace gpuready
