#pragma once

#include "core/python/verify/verification.h"

namespace gpuready {

/// A run that ended with a correct computation.
struct Outcome {
    PythonEnvironment environment;
    QString stack;
    QString frameworkTitle;
    Verification verification;
    bool changed = false;
    std::vector<Message> warnings;

    /// What was proved, and on what.
    [[nodiscard]] Message headline() const;
    /// What to type to work in the environment.
    [[nodiscard]] QString activationCommand() const;
};

/// As `install --json` and `verify --json` print it.
[[nodiscard]] Json outcomeJson(const Outcome& outcome);

} // namespace gpuready
