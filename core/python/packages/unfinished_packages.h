// Marks packages while they change, and clears up after an install that was cut off.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// Around a change to these packages. Others that an earlier run left half there stay listed.
[[nodiscard]] Result<> markUnfinished(const PythonEnvironment& environment,
                                      const QStringList& names);
[[nodiscard]] Result<> markFinished(const PythonEnvironment& environment, const QStringList& names);

/// If an install of packages was cut off, removes what it had put in the environment. Such a
/// package may have no RECORD yet, so its files are known from its wheel, which is among `wheels`.
[[nodiscard]] Result<> removeUnfinishedPackages(const PythonEnvironment& environment,
                                                const QStringList& wheels);

} // namespace gpuready
