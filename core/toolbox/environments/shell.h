// Starts a shell in which an environment is active.
#pragma once

#include "core/platform/process.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// `program`, or else the user's usual shell, with the environment active. It reads no start-up
/// script: one could put another Python first, and PowerShell's policy could refuse it.
[[nodiscard]] Result<Command> shellIn(const PythonEnvironment& environment, const QString& program);

/// Gives this terminal to the shell until it ends, and gives its exit code.
[[nodiscard]] Result<int> runShell(const Command& shell);

} // namespace gpuready
