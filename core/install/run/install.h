#pragma once

#include "core/install/resolve/resolve.h"
#include "core/install/run/outcome.h"

namespace gpuready {

struct InstallOptions {
    bool silent = false; ///< Nobody is there to accept a licence or to give administrator rights.
    /// Told of the plan that will really run, which may name another build than the first.
    std::function<void(const Plan&)> onResolved = [](const Plan&) {};
    std::optional<Plan> previewed; ///< Runs exactly this, and saves resolving again.
};

/// Carries out a prepared plan, or continues the unfinished run of the same answers. An
/// environment that already meets them is only verified. Blocks: call it from a worker thread.
[[nodiscard]] Result<Outcome> install(const Setup& setup, const InstallOptions& options,
                                      const Supervision& supervision);

} // namespace gpuready
