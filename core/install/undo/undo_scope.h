// What undoing some runs may touch, decided before anything is.
#pragma once

#include "core/journal/journal.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct UndoScope {
    std::vector<Json> changes;
    QStringList changedPackages;
    /// The one that the runs made or changed. It has no folder if there is none.
    PythonEnvironment environment;
    bool removesEnvironment = false;
    bool environmentIsGone = false;

    /// Refuses to remove an environment that the user has added packages to, or has moved.
    [[nodiscard]] static Result<UndoScope> of(const std::vector<Journal>& runs);

    [[nodiscard]] bool isInEnvironment(const Json& change) const;
    /// Why the environment must stay as it is, with this run's part in it. Empty if it need not.
    [[nodiscard]] Message whyEnvironmentStays(const Journal& run) const;
    [[nodiscard]] std::vector<Message> sentences(const std::vector<Journal>& runs) const;
};

} // namespace gpuready
