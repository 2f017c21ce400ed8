// Byte-compiles Python files ahead of their first import.
// Python compiles whatever it finds uncompiled, so a failure here is only logged.
#pragma once

#include "core/fetch/archive/unpacked_wheel.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// Compiles `modules` and all that they import from `folders`, or with none, every file there.
void compileModules(const PythonEnvironment& environment, const QStringList& folders,
                    const QStringList& modules, const std::stop_token& stop);

/// The names by which a wheel's packages are imported, without those that an earlier run compiled.
[[nodiscard]] QStringList uncompiledModulesOf(const UnpackedWheel& wheel, const Version& python);
/// The size of its .py files.
[[nodiscard]] qint64 sourceBytesOf(const UnpackedWheel& wheel);

/// Gives the environment what has been compiled in the cache for its version of Python.
void copyBytecode(const UnpackedWheel& wheel, const PythonEnvironment& environment);

} // namespace gpuready
