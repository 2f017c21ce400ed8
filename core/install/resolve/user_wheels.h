// Judges the wheels that the user has brought.
#pragma once

#include "core/install/prepare/setup.h"
#include "core/python/packages/wheel_files.h"

namespace gpuready {

[[nodiscard]] bool userHasWheelOf(const Candidate& build, const QMap<QString, QString>& userFiles,
                                  const WheelTarget& target);

/// Refuses a wheel that was named with --from but is for another Python, platform or card. Gives
/// the same reasons as warnings for the framework's wheels in a folder.
[[nodiscard]] Result<std::vector<Message>> checkUserWheels(const Setup& setup);

} // namespace gpuready
