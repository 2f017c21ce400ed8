#include "app/commands/command_list.h"
#include "app/parser/answer_flags.h"
#include "app/result_text.h"
#include "core/install/prepare/prepare.h"
#include "core/install/run/workspace.h"

namespace gpuready {
namespace {

struct PlanArguments : Arguments {
    QStringList machineFiles;
    AnswerFlags answerFlags;

    void declare(Flags flags) override {
        flags
            .addTexts("--machine", "FILE", machineFiles,
                      msg("Plans for the PC that this profile describes"))
            .onlyOnce();
        answerFlags.declare(flags);
    }
};

Result<> runPlan(const PlanArguments& arguments, Terminal& terminal) {
    const std::stop_token stop = terminal.supervision().stop;
    const Answers answers = TRY(arguments.answerFlags.answers());
    const Workspace workspace = TRY(
        openWorkspace(arguments.answerFlags.catalogFile, arguments.machineFiles.value(0), stop));
    const Plan plan = TRY(prepare(workspace, answers, stop)).plan;
    terminal.result(planJson(plan), planText(plan));
    return {};
}

} // namespace

Subcommand planSubcommand() {
    return makeSubcommand("plan", msg("Shows what would be done, and why; needs no network"),
                          runPlan);
}

} // namespace gpuready
