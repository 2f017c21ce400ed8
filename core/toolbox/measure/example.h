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

} // namespace gpuready
