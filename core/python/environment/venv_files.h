#pragma once

#include "core/base/files/home.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

// Which of an environment's files came from venv or conda, or from a run of release 0.1.0. None of
// those lists what it writes.

namespace gpuready {

/// venv has not yet been run there to its end.
[[nodiscard]] bool venvIsUnfinished(const PythonEnvironment& environment);

/// Notes what venv or conda has just made, before the user can have changed it.
void addFilesOfNewEnvironment(OwnFiles& own, const PythonEnvironment& environment);

/// The environment's record, with the small files that format 1 journals say were written there.
[[nodiscard]] OwnFiles ownFilesOf(const PythonEnvironment& environment, const Home& home);

/// For a venv whose record lacks them: notes the files that are as its Python would write them.
void addUneditedVenvFiles(OwnFiles& own, const PythonEnvironment& environment);

} // namespace gpuready
