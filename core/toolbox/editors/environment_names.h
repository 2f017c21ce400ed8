// The names under which editors show an environment.
#pragma once

#include "core/python/environment/environment.h"

namespace gpuready {

/// For people: the lab's name for it, else its folder's, or its project's if that is only "venv".
[[nodiscard]] QString labelOf(const PythonEnvironment& environment);
/// Six hexadecimal digits that tell environments of one label apart.
[[nodiscard]] QString tagOf(const PythonEnvironment& environment);
/// For files and for Jupyter, which allows only ASCII: "gpuready-pytorch-3fa9c1".
[[nodiscard]] QString asciiNameOf(const PythonEnvironment& environment);

} // namespace gpuready
