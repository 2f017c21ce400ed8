// Works out which of an environment's files came from venv, conda or release 0.1.0.
#pragma once

#include "core/base/files/home.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

namespace gpuready {

/// venv has not yet been run there to its end.
[[nodiscard]] bool venvIsUnfinished(const PythonEnvironment& environment);

/// Notes what venv or conda has just made, before the user can have changed it.
void addFilesOfNewEnvironment(OwnFiles& own, const PythonEnvironment& environment);

/// The environment's record, with the small files that 0.1.0's journals say were written there.
[[nodiscard]] OwnFiles ownFilesOf(const PythonEnvironment& environment, const Home& home);

/// For a venv whose record lacks them: notes the files that are as its Python would write them.
void addUneditedVenvFiles(OwnFiles& own, const PythonEnvironment& environment);

} // namespace gpuready
