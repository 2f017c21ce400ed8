// Reads a cuDNN archive of any layout, and lays it out as a CUDA Toolkit is.
#pragma once

#include "core/base/error.h"

#include <stop_token>

namespace gpuready {

/// Where an entry of any cuDNN archive goes in a toolkit: "bin/cudnn64_8.dll", "include/cudnn.h"
/// or "lib/x64/cudnn.lib". Empty for an entry that goes nowhere.
[[nodiscard]] QString placeInToolkit(const QString& entryPath);

/// Lays the entries that have a place out in `folder`, and gives those places.
[[nodiscard]] Result<QStringList> layOutForToolkit(const QString& archive, const QString& folder);

/// From its header. Empty unless the file is a cuDNN archive for Windows.
[[nodiscard]] Version cudnnVersionInArchive(const QString& archive, const std::stop_token& stop);

} // namespace gpuready
