// Has conda make an environment, or a private Python.
#pragma once

#include "core/base/error.h"
#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// For a new environment in `folder`. Refuses, as bad input, a PC that has none.
[[nodiscard]] Result<QString> requireConda(const QString& folder);

[[nodiscard]] QString unfinishedCondaMark(const PythonEnvironment& environment);
/// conda was started there and has not finished, so it has files that no record lists.
[[nodiscard]] bool condaIsUnfinished(const PythonEnvironment& environment);
/// Those top-level files and folders of such an environment that conda's Python is made of.
[[nodiscard]] QStringList leftByUnfinishedConda(const PythonEnvironment& environment);

/// Has conda put Python and pip into a folder that is marked as ours. Safe to repeat after a kill.
[[nodiscard]] Result<> makeCondaEnvironment(const QString& folder, const Version& python,
                                            const Supervision& supervision);

/// The interpreter of a conda Python in our own folder. Resolving needs one of the right version
/// before the environment is made.
[[nodiscard]] Result<QString> privateCondaPython(const Home& home, const QString& program,
                                                 const Version& python,
                                                 const Supervision& supervision);

} // namespace gpuready
