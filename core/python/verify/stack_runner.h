// Runs a task on a stack's scripts, in the environment's own Python.
#pragma once

#include "core/python/verify/verification.h"

namespace gpuready {

/// What resources/probes/run_stack.py is to do on each device.
struct StackWork {
    QStringList tasks; ///< Files of resources/probes, in order.
    Json options = Json::object();
};

/// Runs the work on `stack`'s scripts in a child process, and gives its report.
[[nodiscard]] Result<Json> runOnStack(const PythonEnvironment& environment,
                                      const VerificationTask& stack, const StackWork& work,
                                      const Supervision& supervision);

/// The next step when a framework does not compute even on the CPU.
[[nodiscard]] Message freshStartHint();

} // namespace gpuready
