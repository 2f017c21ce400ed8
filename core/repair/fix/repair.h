// Applies the fixes that the user agreed to, and proves them.
#pragma once

#include "core/install/run/install.h"
#include "core/repair/fix/fixes.h"

namespace gpuready {

struct Repaired {
    std::vector<Finding> before;
    std::vector<Finding> after; ///< Of the new environment, if one was made.
    Outcome outcome;
};

struct RepairOptions {
    Answers given; ///< Where to download from.
    bool silent = false;
    /// Told of the steps that are about to run, once or twice.
    std::function<void(const std::vector<Step>&)> onSteps = [](const std::vector<Step>&) {};
    QStringList causesLeft; ///< Those that the user chose not to have fixed.
};

/// The causes of `diagnosis` that `offered` would fix and `agreed` does not, or that are not among
/// `only`, if that names any.
[[nodiscard]] QStringList causesLeftOut(const Diagnosis& diagnosis, const std::vector<Fix>& offered,
                                        const std::vector<Fix>& agreed,
                                        const QStringList& only = {});

/// Applies the fixes as one run that `undo` takes back, then computes and looks again. With no
/// fixes it only computes. Fails if the environment is still broken.
[[nodiscard]] Result<Repaired> repair(const Diagnosis& diagnosis, const std::vector<Fix>& fixes,
                                      const Workspace& workspace, RepairOptions options,
                                      const Supervision& face);

} // namespace gpuready
