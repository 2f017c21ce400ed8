// Waits for a file that another program holds for a moment.
#pragma once

#include "core/base/error.h"

#include <QFile>

#include <chrono>
#include <functional>

// On Windows, a virus scanner or an indexer holds a file for a moment after each change to it.

namespace gpuready {

/// Repeats `attempt` until it succeeds, for about that long.
bool keepTrying(const std::function<bool()>& attempt,
                std::chrono::seconds patience = std::chrono::seconds(3));
/// Waits only if another program holds the file.
[[nodiscard]] bool openWhenFree(QFile& file, QIODevice::OpenMode mode);
/// A file that is not there counts as removed.
[[nodiscard]] Result<> removeWhenFree(const QString& path);

} // namespace gpuready
