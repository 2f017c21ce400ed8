// Suggests a batch size and other settings to start training with.
#pragma once

#include "core/base/events.h"
#include "core/install/run/workspace.h"
#include "core/repair/doctor/training_rules.h"

namespace gpuready {

struct Advice {
    QString card; ///< Empty for the CPU.
    TrainingSettings settings;
    WorkerRoom room;
    std::optional<qint64> measuredMib; ///< What the batch took. Nothing for an estimate.
    QString command;
    std::vector<Message> reasons;
    std::vector<Message> warnings;
};

/// Settings to start training with. It measures them if the environment can train on a card, and
/// otherwise estimates them and says why. `nameOrPath` may be empty.
[[nodiscard]] Result<Advice> advise(const Workspace& workspace, const QString& nameOrPath,
                                    const Supervision& supervision);

[[nodiscard]] Json adviceJson(const Advice& advice);

} // namespace gpuready
