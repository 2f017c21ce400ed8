// Chooses an environment's folder where the answers name none.
#pragma once

#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// The file that says what these answers are for: their requirements, export or answer file.
/// Empty if they have none.
[[nodiscard]] QString projectOf(const Answers& answers, const Home& home);

/// The environment that this project already has, else a free name in our own folder. One project
/// never gets another's, whose packages it would change.
[[nodiscard]] Result<QString> defaultFolder(const Answers& answers, const Workspace& workspace);

} // namespace gpuready
