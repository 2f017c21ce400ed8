// Installs the package that a Jupyter kernel needs.
#pragma once

#include "core/base/events.h"
#include "core/install/inspect/inspection.h"
#include "core/install/run/run.h"
#include "core/journal/journal.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// Installs ipykernel with an ordinary "packages" step. The framework stays as it is, and so does
/// every other package unless no ipykernel works with it.
[[nodiscard]] Result<> installKernelPackage(const Inspection& inspection,
                                            const Workspace& workspace, const Answers& given,
                                            Journal& journal, Run& run);

} // namespace gpuready
