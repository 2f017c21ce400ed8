// What a run must know of the installers that the worker starts.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// Fails while an installer that an earlier run started is still at work.
[[nodiscard]] Result<> requireNoInstallerRunning();
/// Where NVIDIA's installers are told to write their logs.
[[nodiscard]] QString installerLogFolder(const QString& kind);
/// For NVIDIA's installers, 1 is a success too.
[[nodiscard]] bool nvidiaAsksForRestart(qint64 exitCode);

} // namespace gpuready
