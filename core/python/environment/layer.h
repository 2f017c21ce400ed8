// A personal environment that has all the packages of another, without a copy of them.
#pragma once

#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

namespace gpuready {

/// The file that has `layer` import from `base`, after its own packages.
[[nodiscard]] FileToWrite linkToBase(const PythonEnvironment& layer, const PythonEnvironment& base);

/// The folder of the environment that it lies on. Empty for any other environment.
[[nodiscard]] QString baseOfLayer(const PythonEnvironment& environment);

/// That environment, which has the frameworks and the receipt. Any other environment gives itself.
[[nodiscard]] PythonEnvironment underlying(const PythonEnvironment& environment);

} // namespace gpuready
