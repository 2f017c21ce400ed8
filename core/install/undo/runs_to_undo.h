// Which run `undo` means.
#pragma once

#include "core/base/files/home.h"
#include "core/journal/journal.h"

namespace gpuready {

/// The outcome of a run that `undo` has passed, although some of its work stays.
inline constexpr const char* partlyUndone = "partly-undone";

/// The last run that changed something, with the tries of it that were cut off. Newest first.
[[nodiscard]] std::vector<Journal> runsToUndo(const Home& home);

/// Someone who types `undo` just after this `command` means that, and not the run before it.
void noteNothingToUndo(const Home& home, const QString& command);
/// Notes that there is nothing to undo if `work` fails before it has changed anything.
[[nodiscard]] Result<> guardingUndo(const QString& command, const std::function<Result<>()>& work);
/// That command, once, if no run has come since. Otherwise empty.
[[nodiscard]] QString takeCommandWithNothingToUndo(const Home& home);

} // namespace gpuready
