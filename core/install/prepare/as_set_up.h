// Finds the answers that would set an environment up again as it is.
#pragma once

#include "core/install/inspect/inspection.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// `answers`, with all that decides the packages. The PC's own settings were seen to the first
/// time. The environment must have a receipt.
[[nodiscard]] Answers answersAsSetUp(const Inspection& inspection, Answers answers,
                                     const Catalog& catalog);

} // namespace gpuready
