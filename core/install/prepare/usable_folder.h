// Refuses a folder that cannot hold the environment.
#pragma once

#include "core/model/answers/answers.h"

namespace gpuready {

/// Whether `answers.dir` can hold the kind of environment that they ask for.
[[nodiscard]] Result<> requireUsableFolder(const Answers& answers);

/// The conda that would be started; empty where none has to be.
[[nodiscard]] Result<QString> condaNeededBy(const Answers& answers);

} // namespace gpuready
