#pragma once

#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/install/plan/step.h"
#include "core/journal/journal.h"

// Work outside an install: it takes the run lock and has a journal, so `undo` can take it back.
// `command` is what the user typed after "gpuready", and is how `undo` names the run.

namespace gpuready {

struct Adjusted {
    bool changed = false;
    std::vector<Message> warnings;

    [[nodiscard]] Message sentence() const {
        return changed ? msg("Done. \"gpuready undo\" takes it back.")
                       : msg("There was nothing to change.");
    }
};

[[nodiscard]] inline Step looseStep(const char* kind, Message title, Json params) {
    return {.id = kind, .kind = kind, .title = std::move(title), .params = std::move(params)};
}

[[nodiscard]] Result<Adjusted> runLooseSteps(const Home& home, const QString& command,
                                             const std::vector<Step>& steps,
                                             const Supervision& face);

/// For changes that need no step, being made through journal/changes.h. Gives whether any was.
[[nodiscard]] Result<bool> runChanges(const Home& home, const QString& command,
                                      const std::function<Result<>(Journal&)>& change);

} // namespace gpuready
