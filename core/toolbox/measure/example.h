// Writes a stack's starter script for the user.
#pragma once

#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct Example {
    PythonEnvironment environment;
    QString stack;
    QString path;
    bool changed = false;
};

/// Writes the starter script of the environment's stack. `place` is a file or a folder, and empty
/// for the current folder. A file that differs is replaced only with `overwrite`.
[[nodiscard]] Result<Example> writeExample(const Workspace& workspace, const QString& nameOrPath,
                                           const QString& place, bool overwrite = false);

/// Some stacks only run models, and have no script that trains one. It starts no program.
[[nodiscard]] bool hasExample(const PythonEnvironment& environment, const Workspace& workspace);

/// The path of the script in that folder. It is written only if no file has its name.
[[nodiscard]] Result<QString> requireExampleIn(const QString& folder, const Workspace& workspace,
                                               const QString& nameOrPath);

} // namespace gpuready
