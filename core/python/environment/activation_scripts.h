// Keeps an environment's activation scripts safe in a folder with an odd name.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// venv pastes the folder's path into its activation scripts, where a shell takes "&", "%" or "$("
/// for its own. In a folder with such a sign, ours take their place.
[[nodiscard]] Result<> makeActivationSafe(const PythonEnvironment& environment);

/// Whether makeActivationSafe wrote that file, and it has not been edited.
[[nodiscard]] bool isOurActivationScript(const QString& path, const PythonEnvironment& environment);

/// Refuses a new environment in a folder that could never be on PATH.
[[nodiscard]] Result<> requireActivatable(const QString& folder);

} // namespace gpuready
