// Lets every user of a PC find and open the environments that a silent run has set up.
#pragma once

#include "core/base/files/home.h"
#include "core/model/answers/answers.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// Records it, and gives it a menu entry, and a Jupyter kernel if it has ipykernel. Needs
/// administrator rights. It changes nothing the second time.
[[nodiscard]] Result<> offerToEveryUser(const PythonEnvironment& environment,
                                        const Answers& answers, const Home& home);

/// Takes that back for each environment that is gone. A file that has been edited stays.
void withdrawRemovedEnvironments();

} // namespace gpuready
