// Adds packages to an environment, and keeps its build for the card.
#pragma once

#include "core/base/events.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct Added {
    PythonEnvironment environment; ///< A personal one, if the lab's was named.
    bool changed = false;
    QMap<QString, QString> packages; ///< Those that are new or have another version.
    std::vector<Message> warnings;
};

/// Adds `given.packages`, and proves that they import. It is one run, which `undo` takes back.
[[nodiscard]] Result<Added> addPackages(const PythonEnvironment& environment, const Answers& given,
                                        const Workspace& workspace, const Supervision& supervision);

} // namespace gpuready
