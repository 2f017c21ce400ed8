// Reviews and applies the settings that speed up training.
#pragma once

#include "core/install/run/run.h"
#include "core/python/environment/environment.h"
#include "core/system/tuning/tweak_state.h"

// Below, `environment` may be none, which leaves the settings of the PC.

namespace gpuready {

struct TuningItem {
    QString choice;
    Step step; ///< Has its name, title and reason.
    TweakState state;
};

/// Windows' settings, then the variables of the environment's frameworks. Changes nothing.
[[nodiscard]] std::vector<TuningItem> reviewTuning(const PythonEnvironment& environment);
[[nodiscard]] TuningItem tuningItem(const QString& choice, const PythonEnvironment& environment);
[[nodiscard]] Message adviceText(TweakState::Advice advice);
[[nodiscard]] Json tuningJson(const std::vector<TuningItem>& items);

struct Tuned : Adjusted {
    bool needsRestart = false;
};

/// Refuses them all if one cannot be made.
[[nodiscard]] Result<Tuned> applyTuning(const Home& home, const QStringList& choices,
                                        const PythonEnvironment& environment,
                                        const Supervision& supervision);

} // namespace gpuready
