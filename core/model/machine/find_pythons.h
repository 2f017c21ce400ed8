// Learns what each Python on the PC is, by running it.
#pragma once

#include "core/model/machine/machine.h"

#include <stop_token>

namespace gpuready {

/// Runs an interpreter to learn what it is. A venv's interpreter is described by its base.
[[nodiscard]] Result<PythonInstall> inspectPython(const QString& interpreter,
                                                  const std::stop_token& stop);

/// Those of the candidates that run, each once.
[[nodiscard]] std::vector<PythonInstall> findPythons(const QStringList& candidates,
                                                     const std::stop_token& stop);

} // namespace gpuready
