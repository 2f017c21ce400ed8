// Chooses the Python that an environment is made from.
#pragma once

#include "core/install/plan/plan.h"

namespace gpuready {

/// The interpreter that the answers name, from the machine's list.
[[nodiscard]] Result<PythonInstall> namedPython(const QString& interpreter, const Machine& machine);

/// An installed Python that fits, else a private one, whose `interpreter` is empty.
[[nodiscard]] Result<PythonInstall> choosePython(const PythonRange& range, const Version& wanted,
                                                 const Machine& machine, const Catalog& catalog);

/// The version to ask conda for. `interpreter` is a Python of that version to resolve with, if the
/// PC has one.
[[nodiscard]] PythonInstall chooseCondaPython(const PythonRange& range, const Version& wanted,
                                              const Machine& machine, const Catalog& catalog);

} // namespace gpuready
