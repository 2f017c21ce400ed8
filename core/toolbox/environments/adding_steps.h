// Works out the steps that add packages to an environment, or to a personal one on top of it.
#pragma once

#include "core/install/inspect/inspection.h"
#include "core/install/run/run.h"
#include "core/model/answers/answers.h"

namespace gpuready {

/// Itself or by way of a personal environment.
[[nodiscard]] bool takesAddedPackages(const Inspection& inspection);

/// Also true of one whose install was cut short, since it may lack what it needs.
[[nodiscard]] bool lacksPackage(const Inspection& inspection, const QString& name);

/// The environment's own, or for one of the lab's, that of this user's environment on top of it.
[[nodiscard]] QString folderForAddedPackages(const PythonEnvironment& environment,
                                             const Home& home);

/// That personal environment if it has been made, and else `environment`.
[[nodiscard]] PythonEnvironment withOwnLayer(const PythonEnvironment& environment,
                                             const Home& home);

/// The frameworks stay as they are, and so does every other package unless the lines need another
/// version. If `given` names no source, the environment's own are used.
[[nodiscard]] Result<std::vector<Step>> stepsToAdd(const std::vector<Requirement>& lines,
                                                   const Inspection& inspection,
                                                   const Workspace& workspace, const Answers& given,
                                                   Run& run);

} // namespace gpuready
