// Resolves every file that a bundle's PCs will need.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/run/run.h"
#include "core/lab/bundle/bundle_targets.h"

namespace gpuready {

struct Gathered {
    Manifest manifest; ///< Its files still have the addresses to fetch them from.
    std::vector<std::size_t> buildOfTarget;
    std::vector<Message> warnings;
};

/// Resolves for the targets, never for this PC, and takes the first of `plans` whose wheels can be
/// had. This PC's own Python and uv do the work.
[[nodiscard]] Result<Gathered> gatherBundle(const std::vector<LabPlan>& plans,
                                            const Workspace& workspace, const Answers& answers,
                                            Run& run);

} // namespace gpuready
