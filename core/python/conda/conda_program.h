// Finds the user's conda, mamba or micromamba, and runs it.
#pragma once

#include "core/base/error.h"
#include "core/base/events.h"
#include "core/platform/process.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// The folders in conda's own list of environments, and those that its installers propose.
[[nodiscard]] QStringList condaRoots();

/// The conda, mamba or micromamba that made the environment, else the user's usual one. Empty if
/// there is none. Nothing is run.
[[nodiscard]] QString findConda(const PythonEnvironment& environment);

/// Runs one command on the environment, with the user's own channels and mirrors. Anaconda's terms
/// are never accepted for the user: where they stand in the way, an environment of ours takes its
/// packages from conda-forge.
[[nodiscard]] Result<ProcessOutcome> runCondaOn(const PythonEnvironment& environment,
                                                const QString& program, QStringList arguments,
                                                const Supervision& supervision);

/// Adds to, or takes from, the list that `conda env list` and editors read. It is only a
/// convenience, so a list that cannot be written is no failure.
void setKnownToConda(const QString& folder, bool known);

} // namespace gpuready
