// Finds the answers of a whole install that would fix some problems.
#pragma once

#include "core/repair/fix/fixes.h"

namespace gpuready {

/// An ordinary install that mends these problems: into the environment if `inPlace` and that can
/// work, else into a new one beside it. Nothing if no plan fits this PC.
[[nodiscard]] std::optional<Fix> reinstallFor(const std::vector<Problem>& problems, bool inPlace,
                                              const Inspection& inspection,
                                              const Workspace& workspace, const Answers& given,
                                              const std::stop_token& stop);

/// The install that made this environment, with its requirements file as that is now.
[[nodiscard]] std::optional<Fix> sameInstallAgain(const std::vector<Problem>& problems,
                                                  const Inspection& inspection,
                                                  const Workspace& workspace, const Answers& given,
                                                  const std::stop_token& stop);

} // namespace gpuready
