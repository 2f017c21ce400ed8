// Gathers the answers, and all that they point to, into one request.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/plan/request.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// Reads the project, the export, the named interpreter and the environment that is there already,
/// and chooses the default folder. Answers that name no stack and no package take those of the
/// `bundle`, which may be null. Changes nothing.
[[nodiscard]] Result<Request> gatherRequest(const Answers& given, const BundledEnvironment* bundle,
                                            const Workspace& workspace,
                                            const std::stop_token& stop);

/// A path that means nothing here stays as typed, so that its plan can still be shown.
[[nodiscard]] QString localOrAsTyped(const QString& path);

} // namespace gpuready
