// What the steps that write small files of ours into an environment share.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/python/environment/own_files.h"

namespace gpuready {

[[nodiscard]] bool areWritten(const std::vector<FileToWrite>& files);

/// Tells where a file that the user had edited was kept.
[[nodiscard]] Result<> writeOwnFiles(const PythonEnvironment& environment,
                                     const std::vector<FileToWrite>& files, StepContext& context);

} // namespace gpuready
