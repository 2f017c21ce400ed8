// The environments that runs have worked on, wherever they or our home have been moved since.
#pragma once

#include "core/base/files/home.h"
#include "core/journal/journal.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// The runs of this home and of those before it, newest first.
[[nodiscard]] std::vector<Journal> allRuns(const Home& home);
[[nodiscard]] Home homeOfRun(const Journal& run);

/// Where the environment that was in `folder` is now, if that is near. Empty otherwise.
[[nodiscard]] QString folderMovedTo(const QString& folder);

/// The folders of runs, newest first; then those in each home's own folder for environments. A
/// folder that has been renamed is given by its new name too, if its run `isWorthSearchingFor`.
[[nodiscard]] QStringList knownEnvironmentFolders(
    const Home& home, const std::function<bool(const Journal&)>& isWorthSearchingFor =
                          [](const Journal&) { return true; });

/// The folders that `name` may stand for, such as "pytorch".
[[nodiscard]] QStringList foldersNamed(const QString& name, const Home& home);

} // namespace gpuready
