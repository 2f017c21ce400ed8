#include "app/commands/commands.h"
#include "core/repair/doctor/findings_text.h"

namespace gpuready {

Result<> runDoctor(const CommandLine& line, Terminal& terminal) {
    const Supervision supervision = terminal.supervision();
    const Workspace workspace = TRY(openWorkspace(line.catalogFile, {}, supervision.stop));
    const Checkup checkup = TRY(checkUp(line.environment, line.deep, workspace, supervision));
    const QString text = checkupText(checkup);
    if (checkup.foundNothing()) {
        const Message verdict =
            line.deep ? msg("Nothing wrong was found.")
                      : msg("Nothing wrong was found. --deep also runs a computation.");
        terminal.result(checkupJson(checkup), text + '\n' + translated(verdict) + '\n');
        return {};
    }
    terminal.addToFailure(checkupJson(checkup), text);
    return fail(Failure::Verification, error_code::problemsFound, msg("Problems were found."),
                msg("\"gpuready repair\" shows which of them it can fix."));
}

} // namespace gpuready
