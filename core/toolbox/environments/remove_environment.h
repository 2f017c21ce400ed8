// Removes an environment that GPU Ready made, and keeps the user's files in it.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// Like findEnvironment, but also one that is half made or half removed. Refuses any that GPU Ready
/// did not make.
[[nodiscard]] Result<PythonEnvironment> findOwnEnvironment(const QString& nameOrPath,
                                                           const Home& home);

/// Where an install with these answers has put its environment, or would.
[[nodiscard]] Result<QString> folderOfAnswers(const Answers& answers, const Workspace& workspace,
                                              const std::stop_token& stop);

/// For a face to show before it asks.
[[nodiscard]] Message whatRemovingDoes(const PythonEnvironment& environment);

/// Takes the run lock. Safe to repeat after a kill. The runs that made the environment are no
/// longer continued or undone, apart from what they changed on the PC itself. Gives the user's own
/// files, which stay.
[[nodiscard]] Result<QStringList> removeOwnEnvironment(const PythonEnvironment& environment,
                                                       const Home& home);

} // namespace gpuready
