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

/// The same, with a bundle that has been read already.
[[nodiscard]] Result<Setup> prepareFrom(const Manifest& manifest, const Workspace& workspace,
                                        const Answers& given, const std::stop_token& stop);

/// For work that can do without the bundle, and so waits only a few seconds for it.
[[nodiscard]] std::optional<Manifest> readManifestIfAtHand(const QString& bundle);

/// The answer "bundle", as readManifest takes it.
[[nodiscard]] QString placeOfBundle(const QString& bundle);

} // namespace gpuready
