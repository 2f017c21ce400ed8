#include "app/commands/commands.h"
#include "core/base/files/files.h"
#include "core/repair/doctor/doctor.h"

namespace gpuready {

QString outcomeText(const Outcome& outcome) {
    QString text = translated(outcome.headline()) + '\n';
    for (const ProvenDevice& device : outcome.verification.devices) {
        text += "  " + device.name + ": " + device.checksText() + '\n';
    }
    return text + translated(msg("Python: %1").with(nativePath(outcome.environment.interpreter))) +
           '\n' + translated(msg("To work in it: %1").with(outcome.activationCommand())) + '\n';
}

Result<> runVerify(const CommandLine& line, Terminal& terminal) {
    // Verifying changes nothing, so it goes ahead without a log.
    std::ignore = terminal.startLog("verify");
    const Supervision supervision = terminal.supervision();
    const Outcome outcome = TRY(verify(TRY(openWorkspace(line.catalogFile, {}, supervision.stop)),
                                       line.environment, supervision));
    for (const Message& warning : outcome.warnings) {
        terminal.progress(Warning{warning});
    }
    terminal.result(outcomeJson(outcome), outcomeText(outcome));
    return {};
}

} // namespace gpuready
