// Decides whether a failed job is worth restarting.
#pragma once

#include "core/repair/explain/finding.h"

#include <chrono>

namespace gpuready {

struct FailedTry {
    int exitCode = 0;
    std::chrono::seconds lasted{};
    QString lastOutput;
    std::vector<Finding> findings;
};

/// False where the same would happen again. A failure that nothing explains may well not.
[[nodiscard]] bool restartMayCure(const FailedTry& failed);

} // namespace gpuready
