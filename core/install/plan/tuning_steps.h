// The step for a tuning choice, with its title and reason.
#pragma once

#include "core/install/steps/step.h"

namespace gpuready {

/// Its id is the choice's name. It needs no resolving.
[[nodiscard]] Step tuningStep(const QString& choice, const QString& environment);

} // namespace gpuready
