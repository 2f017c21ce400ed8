#pragma once

#include "core/install/plan/decision.h"

// An environment's framework is replaced only if it does not fit the answers or the card. Other
// packages may have been built against it.

namespace gpuready {

/// Narrows the request to the installed release and build. False if it rules them out.
[[nodiscard]] bool narrowTo(const InstalledBuild& installed, Decision& decision);

[[nodiscard]] bool isThatBuild(const Candidate& candidate, const InstalledBuild& installed,
                               const Decision& decision);

/// The installed CUDA build, planned as a CPU build is: with no step for NVIDIA's software, and
/// proved on the CPU. Nothing if it is no CUDA build, or the CPU's was asked for.
[[nodiscard]] std::optional<Candidate> cudaBuildWithoutItsCard(const InstalledBuild& installed,
                                                               const Decision& decision);

/// Refuses to replace a CUDA build by the CPU's only because no card is there just now.
[[nodiscard]] Result<> requireNoSwapForCpu(const Plan& plan, const InstalledBuild& installed,
                                           const Decision& decision);

} // namespace gpuready
