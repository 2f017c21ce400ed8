#pragma once

#include "core/install/resolve/resolve.h"

namespace gpuready {

/// The file that says what these answers are for: their requirements, export or answer file.
/// Empty if they have none.
[[nodiscard]] QString projectOf(const Answers& answers, const Home& home);

/// The environment that this project already has, else a free name in our own folder. One project
/// never gets another's, whose packages it would change.
[[nodiscard]] Result<QString> defaultFolder(const Setup& setup);

} // namespace gpuready
