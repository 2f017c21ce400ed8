#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/resolve/resolve.h"
#include "core/install/run/run_steps.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// These answers, held to one release. An empty `cuda` or `python` leaves that free.
[[nodiscard]] Answers heldTo(Answers answers, const Stack& framework, const Version& version,
                             const Version& cuda, const Version& python);

/// Plans for the bundle's build that suits this PC best. Answers that name no stack and no
/// package take the bundle's.
[[nodiscard]] Result<Setup> prepareFromBundle(Workspace workspace, Answers answers,
                                              const Manifest& manifest,
                                              const std::stop_token& stop);

/// Fetches and checks every file that the steps need, so that a flaw is named before any change.
[[nodiscard]] Result<> requireBundledFiles(const Plan& plan, StepContext& context);
/// A download's failure, put as the bundle's. Other errors stay as they are.
[[nodiscard]] Error asBundleError(const Error& error, const Setup& setup);

} // namespace gpuready
