// What PYTHONPATH puts before an environment's own packages, and how to put it last.
#pragma once

#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

// PYTHONPATH's folders come before an environment's own packages, so another program's copy of
// NumPy can take the place of the one that was verified.

namespace gpuready {

/// The folders in this process's PYTHONPATH that Python would search before the environment's.
[[nodiscard]] QStringList foldersSearchedFirst(const PythonEnvironment& environment);

/// The modules and packages in that folder, by the names that import them.
[[nodiscard]] QMap<QString, QString> modulesIn(const QString& folder);

/// A start-up file that has this environment search PYTHONPATH last.
[[nodiscard]] FileToWrite pythonPathLastFile(const PythonEnvironment& environment);

} // namespace gpuready
