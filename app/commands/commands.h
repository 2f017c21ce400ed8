#pragma once

#include "app/command_line.h"
#include "app/terminal.h"
#include "core/install/plan/plan.h"
#include "core/install/run/outcome.h"

namespace gpuready {

using CommandTable = QMap<QString, Result<> (*)(const CommandLine&, Terminal&)>;
[[nodiscard]] CommandTable measureCommands();
[[nodiscard]] CommandTable environmentCommands();
[[nodiscard]] CommandTable jobCommands();

[[nodiscard]] Result<> runDetect(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runPlan(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runInstall(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runVerify(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runDownload(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runResume(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runUndo(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runDoctor(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runExplain(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runRepair(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runReport(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runAnswersInit(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runAnswersCheck(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runBundleCreate(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runBundleVerify(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runCheck(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runFleet(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runTune(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runCudaList(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runCudaUse(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runUpdatesList(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runUpdatesChange(const CommandLine& line, Terminal& terminal);

[[nodiscard]] QString planText(const Plan& plan);
[[nodiscard]] QString outcomeText(const Outcome& outcome);

} // namespace gpuready
