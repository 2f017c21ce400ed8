// Takes back the last run that changed something.
#pragma once

#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/journal/changes.h"

namespace gpuready {

/// The last run that changed something and has not been undone, in a sentence. Empty if there is
/// none.
[[nodiscard]] Message lastRunToUndo(const Home& home);

/// What would go and what would come back, a sentence for each. Refuses to remove an environment
/// that the user has added packages to, or has moved.
[[nodiscard]] Result<std::vector<Message>> whatUndoingDoes(const Home& home);
[[nodiscard]] Failed undoIncomplete(const Reverted& report);

/// Takes that run back, with the broken-off tries that led up to it. It carries on past what it
/// cannot undo; while any of that is in `failed`, the run stays the last one.
[[nodiscard]] Result<Reverted> undoLastRun(const Home& home, const Supervision& supervision);

} // namespace gpuready
