// The start-up module that has an environment load NVIDIA's libraries from chosen folders.
#pragma once

#include "core/base/json/json.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

namespace gpuready {

/// What the environment's start-up module reads; null if it has none.
[[nodiscard]] Json pinSettingsOf(const PythonEnvironment& environment);
/// The folders of libraries that it puts before all others, in full.
[[nodiscard]] QStringList pinnedFoldersOf(const PythonEnvironment& environment);
/// The .pth file starts the others, so it comes last.
[[nodiscard]] std::vector<FileToWrite> pinFiles(const PythonEnvironment& environment,
                                                const Json& settings);

} // namespace gpuready
