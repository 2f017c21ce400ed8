// The commands that choose the PC's CUDA Toolkit, and hold back driver updates.
#pragma once

#include "core/install/run/run.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// Puts that toolkit first on PATH, and points CUDA_PATH at it.
[[nodiscard]] Result<Adjusted> useToolkit(const Workspace& workspace, const QString& version,
                                          const Supervision& supervision);

/// Hides or shows the NVIDIA display drivers on offer; with `allDrivers`, sets or lifts that policy
/// instead.
[[nodiscard]] Result<Adjusted> holdBackDriverUpdates(const Home& home, bool on, bool allDrivers,
                                                     const Supervision& supervision);

} // namespace gpuready
