// Notices that an environment was moved or copied, and adapts it to its new folder.
#pragma once

#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/journal/journal.h"
#include "core/python/environment/environment.h"

// An environment's activation scripts, launchers and pip settings have its path in them, so they
// stop working when its folder is renamed, and lead to the original when it is copied.

namespace gpuready {

/// The other folder that its files still name. Empty if there is none.
[[nodiscard]] QString folderMovedFrom(const PythonEnvironment& environment);

/// Whether it was once in `folder`, even if it has been adapted to its new place since.
[[nodiscard]] bool wasOnceIn(const PythonEnvironment& environment, const QString& folder);

/// Has those files name the folder that they are in. The user's own lines stay.
[[nodiscard]] Result<> adaptToNewFolder(const PythonEnvironment& environment, const Home& home,
                                        Journal& journal, const Supervision& supervision);

} // namespace gpuready
