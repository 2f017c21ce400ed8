// Chooses the folder in which the user works with an environment.
#pragma once

#include "core/python/environment/environment.h"

// It is never inside the environment, which may be removed or made again.

namespace gpuready {

/// A folder with the environment's name, among the user's documents. It may not exist yet.
[[nodiscard]] QString ownWorkFolder(const PythonEnvironment& environment);

/// The project that it was set up for, if that is still there and the user may write in it.
/// Otherwise the folder above.
[[nodiscard]] QString workFolderOf(const PythonEnvironment& environment);

} // namespace gpuready
