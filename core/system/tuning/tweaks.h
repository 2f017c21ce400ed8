// Looks at and applies each tuning choice.
#pragma once

#include "core/journal/journal.h"
#include "core/python/environment/environment.h"
#include "core/system/tuning/tweak_state.h"

// `choice` is one that checkedTuningChoice gave. `environment` may be none.

namespace gpuready {

[[nodiscard]] TweakState tweakState(const QString& choice, const PythonEnvironment& environment);

/// Where it is for the whole PC, only the elevated worker calls this.
[[nodiscard]] Result<> applyTweak(const QString& choice, const PythonEnvironment& environment,
                                  Journal& journal);

[[nodiscard]] bool areLongPathsOn();

} // namespace gpuready
