// Resolves every file that a bundle's PCs will need.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/run/run.h"
#include "core/lab/bundle/bundle_targets.h"

namespace gpuready {

struct Gathered {
    BundledEnvironment environment; ///< Its files still have the addresses to fetch them from.
    std::vector<std::size_t> buildOfTarget;
    std::vector<Message> warnings;
};

/// Resolves for the targets, never for this PC, and takes the first release that they can share and
/// whose packages can be had. This PC's own Python and uv do the work. The versions of
/// `earlier`, which may be empty, are kept wherever they will do.
[[nodiscard]] Result<Gathered> gatherBundle(const std::vector<Setup>& setups,
                                            const Workspace& workspace, const Answers& answers,
                                            const BundledEnvironment& earlier, Run& run);

} // namespace gpuready
