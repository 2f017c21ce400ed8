// Registers a start-up job through the journal, and takes that back.
#pragma once

#include "core/journal/changes.h"
#include "core/platform/start_up.h"

namespace gpuready {

inline constexpr const char* startUpChange = "start-up";

/// Registers `wanted` in place of `old`, or with nothing removes that. One of the two is given.
[[nodiscard]] Result<> changeStartUp(Journal& journal, const std::optional<StartUpEntry>& old,
                                     const std::optional<StartUpEntry>& wanted);
/// Safe to repeat.
[[nodiscard]] Result<> revertStartUpChange(const Json& change, Reverted& report);

} // namespace gpuready
