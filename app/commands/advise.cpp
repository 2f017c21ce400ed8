#include "core/toolbox/measure/advise.h"

#include "app/commands/measure_commands.h"

namespace gpuready {

Result<> runAdvise(const CommandLine& line, Terminal& terminal) {
    std::ignore = terminal.startLog("advise");
    const Supervision supervision = terminal.supervision();
    const Workspace workspace =
        TRY(openWorkspace(line.catalogFile, line.machineFiles.value(0), supervision.stop));
    const Advice advice = TRY(advise(workspace, line.environment, supervision));
    const Message lead =
        msg("Start with this, with your own data set's file in place of data.yaml:");
    const Message after = msg("If memory runs out, or with a larger model, halve the batch.");
    terminal.result(adviceJson(advice), sentencesText("! ", advice.warnings) + translated(lead) +
                                            "\n\n  " + advice.command + "\n\n" +
                                            sentencesText({}, advice.reasons) + translated(after) +
                                            '\n');
    return {};
}

} // namespace gpuready
