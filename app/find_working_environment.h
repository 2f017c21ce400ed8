// Finds the environment for a command that will start its Python.
#pragma once

#include "core/base/files/home.h"
#include "core/install/inspect/installed_stack.h"

namespace gpuready {

/// As `verify` finds it, but refusing one whose Python is gone.
[[nodiscard]] Result<PythonEnvironment> findWorkingEnvironment(const QString& nameOrPath,
                                                               const Home& home);

} // namespace gpuready
