// Runs Python's own venv module, to make an environment or to give it another Python.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

#include <stop_token>

namespace gpuready {

/// Its interpreter starts, and is of the version that the environment was made for. A system's
/// upgrade can put another version behind the same link.
[[nodiscard]] bool runsItsOwnPython(const QString& folder, const std::stop_token& stop);

[[nodiscard]] Result<> runVenvModule(const QString& interpreter, const QString& folder,
                                     const QStringList& options, const std::stop_token& stop);

} // namespace gpuready
