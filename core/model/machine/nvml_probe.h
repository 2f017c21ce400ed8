// Asks NVIDIA's driver about its cards, in a child process that may crash or hang.
#pragma once

#include "core/base/json/json.h"

#include <stop_token>

namespace gpuready {

/// The hidden command under which both programs print queryNvml().
inline constexpr const char* nvmlProbeCommand = "probe-nvml";

/// Asks the driver about itself and its cards: {"driver", "gpus"}, {"problem"} if it will not say,
/// or {} if there is none. This loads driver code, so it belongs in a child process.
[[nodiscard]] Json queryNvml();

/// queryNvml() in a child of `ownProgram`. A crash or a hang is a "problem" too.
[[nodiscard]] Json askDriver(const QString& ownProgram, const std::stop_token& stop);

} // namespace gpuready
