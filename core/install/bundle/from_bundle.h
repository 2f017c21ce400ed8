// Installs from a bundle: chooses among its builds, and names what is wrong with its files.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/prepare/setup.h"
#include "core/install/run/run.h"

namespace gpuready {

/// The request, held to one release. An empty `cuda` or `python` leaves that free.
[[nodiscard]] Request heldTo(Request request, const Stack& framework, const Version& version,
                             const Version& cuda, const Version& python);

/// From then on the catalog offers the bundle's files, and leads nowhere else.
void keepToBundle(Catalog& catalog, const BundledEnvironment& bundled);

/// What answers without a name are known by in a bundle. Empty if they are only flags.
[[nodiscard]] QString sourceOf(const Answers& answers);

/// The one with their name, or else all of them, the likeliest first.
[[nodiscard]] std::vector<const BundledEnvironment*> environmentsFor(const Answers& answers,
                                                                     const Manifest& manifest);

/// `unbound` is planned as if there were no bundle. Gives the same request, held to the bundle's
/// build that suits this PC best.
[[nodiscard]] Result<Setup>
narrowToBundle(const Setup& unbound, const std::vector<const BundledEnvironment*>& candidates);

/// Fetches and checks every file that the steps need, so that a flaw is named before any change.
[[nodiscard]] Result<> requireBundledFiles(const Plan& plan, Run& run);

/// A download's failure, put as the bundle's. Other errors stay as they are.
[[nodiscard]] Error asBundleError(const Error& error, const Setup& setup);

/// True without a bundle. One may be updated while the answers stay the same.
[[nodiscard]] bool isLockOfBundle(const Lock& lock, const Setup& setup);

} // namespace gpuready
