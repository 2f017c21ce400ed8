// Keeps an environment's framework if it fits, since other packages may be built against it.
#pragma once

#include "core/install/plan/decision.h"

namespace gpuready {

/// The decision for the installed build alone. Nothing if the answers or the cards rule it out.
/// `usual` is what the framework would get otherwise.
[[nodiscard]] std::optional<Decision> decideToKeep(const InstalledBuild& installed,
                                                   WantedFramework wanted, const Component& usual,
                                                   const Planning& planning);

/// Refuses to replace a CUDA build by the CPU's only because no card is there just now.
[[nodiscard]] Result<> requireNoSwapForCpu(const Component& component,
                                           const InstalledBuild& installed,
                                           const Planning& planning);

} // namespace gpuready
