// Installs prepared plans: any number of environments, under one prompt and one continuation.
#pragma once

#include "core/install/prepare/setup.h"
#include "core/install/run/outcome.h"
#include "core/install/run/run.h"

namespace gpuready {

struct InstallOptions {
    bool silent = false; ///< Nobody is there to accept a licence or to give administrator rights.
    /// Told of the plan that will really run, which may name another build than the first.
    std::function<void(const Plan&)> onResolved = [](const Plan&) {};
    std::optional<Plan> previewed; ///< Runs exactly this, and saves resolving again.
};

[[nodiscard]] RunOptions runOptionsFor(const Answers& answers, bool mayPrompt);

/// Carries out each plan, or continues the unfinished run of the same answers. An environment that
/// already meets them is only verified. The setups have the run's home, and a folder each. Gives a
/// result for each.
[[nodiscard]] std::vector<Result<Outcome>> installAll(Run& run, const std::vector<Setup>& setups,
                                                      const InstallOptions& options);

/// Starts a run for one. Blocks: call it from a worker thread.
[[nodiscard]] Result<Outcome> install(const Setup& setup, const InstallOptions& options,
                                      const Supervision& supervision);

} // namespace gpuready
