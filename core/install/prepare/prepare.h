// Turns answers into a plan for this PC, or for the one in a profile.
#pragma once

#include "core/install/prepare/setup.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// Gathers the request, and plans it. With a bundle, the plan is for the bundle's build that suits
/// the PC best. Changes nothing.
[[nodiscard]] Result<Setup> prepare(const Workspace& workspace, const Answers& given,
                                    const std::stop_token& stop);

/// The home that an install with these answers works in.
[[nodiscard]] Home homeFor(const Answers& given, const Workspace& workspace);

} // namespace gpuready
