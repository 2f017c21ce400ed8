// Finds the Python environments on this PC, ours and the user's own.
#pragma once

#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// What typing "python" and "pip" starts. Empty where that is nothing, or is not known.
struct OnPath {
    QString python;
    QString pipsPython;

    [[nodiscard]] static OnPath find();
    /// pip then installs where python does not look.
    [[nodiscard]] bool differ() const;
    [[nodiscard]] Message difference() const;
};

/// Each once: the active one, PATH's, ours, conda's, venvs in the usual places, and whole Pythons.
[[nodiscard]] std::vector<PythonEnvironment> findEnvironments(const Workspace& workspace);

/// For scripts: ours, venv, conda, conda-base, store or system.
[[nodiscard]] QString kindName(const PythonEnvironment& environment);
/// What to give --env to mean it.
[[nodiscard]] QString addressOf(const PythonEnvironment& environment);

} // namespace gpuready
