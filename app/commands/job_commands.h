#pragma once

#include "app/commands/commands.h"
#include "core/base/files/home.h"
#include "core/toolbox/jobs/job.h"

namespace gpuready {

/// As `verify` finds it, but refusing one whose Python is gone.
[[nodiscard]] Result<PythonEnvironment> findWorkingEnvironment(const QString& nameOrPath,
                                                               const Home& home);

[[nodiscard]] Result<> runRun(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runAtBoot(const Job& job, const QString& name, Terminal& terminal);
[[nodiscard]] Result<> runListJobs(Terminal& terminal);
[[nodiscard]] Result<> runRemoveJob(const QString& name, Terminal& terminal);
[[nodiscard]] Result<> runEditorJupyter(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runEditorVsCode(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runEditorPyCharm(const CommandLine& line, Terminal& terminal);
[[nodiscard]] Result<> runEditorTerminal(const CommandLine& line, Terminal& terminal);

} // namespace gpuready
