#pragma once

#include "core/install/resolve/resolve.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// Reads what the answers point to (a requirements file, an interpreter, an environment that is
/// already there, a bundle), fills in the default folder, and plans. Changes nothing.
[[nodiscard]] Result<Setup> prepare(const Workspace& workspace, Answers given,
                                    const std::stop_token& stop);

/// The same, without looking into a bundle.
[[nodiscard]] Result<Setup> prepareAsGiven(const Workspace& workspace, Answers given,
                                           const std::stop_token& stop);

/// Everything that can be refused before a byte is fetched.
[[nodiscard]] Result<> requireInstallable(const Setup& setup);

/// Refuses a CPU plan that was not asked for, on a PC whose card some stack could use.
[[nodiscard]] Result<> requireCardUsed(const Setup& setup);

[[nodiscard]] Result<> requireLicensesAccepted(const Setup& setup);

/// What else can be, when there is nobody to ask.
[[nodiscard]] Result<> requireSilentlyInstallable(const Setup& setup);

/// The most that could be set up with no administrator rights, if that is anything.
[[nodiscard]] std::optional<Offer> offerWithoutRights(const Setup& setup);

} // namespace gpuready
