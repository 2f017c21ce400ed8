// The files that tell an environment where to download models from, and where to keep them.
#pragma once

#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

// The environment's own interpreter sets the variables as it starts, so they hold in every editor
// and never reach another environment. A variable that the user has set wins.

namespace gpuready {

/// `mirror` is an encoded URL, or empty for Hugging Face itself.
[[nodiscard]] FileToWrite modelMirrorFile(const PythonEnvironment& environment,
                                          const QString& mirror);
/// Empty if it has none.
[[nodiscard]] QString modelMirrorOf(const PythonEnvironment& environment);

/// It has no effect while the drive with `folder` is unplugged.
[[nodiscard]] FileToWrite modelCacheFile(const PythonEnvironment& environment,
                                         const QString& folder);

} // namespace gpuready
