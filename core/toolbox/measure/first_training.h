// Runs a stack's starter script, and follows the loss that it prints.
#pragma once

#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct Training {
    QString script;
    QList<double> losses; ///< One for each epoch so far.

    /// Whether the model has learnt anything.
    [[nodiscard]] bool hasFallen() const {
        return losses.size() > 1 && losses.last() < losses.first();
    }
};

/// Saves the script in the user's own folder. One that is there already is run as they left it.
/// `follow` is called at the start, and after each epoch.
[[nodiscard]] Result<Training> trainFirstModel(const PythonEnvironment& environment,
                                               const Workspace& workspace,
                                               const std::function<void(const Training&)>& follow,
                                               const std::stop_token& stop);

} // namespace gpuready
