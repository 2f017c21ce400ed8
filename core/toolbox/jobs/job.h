// A user's job, and the command that it stands for.
#pragma once

#include "core/platform/process.h"
#include "core/python/environment/environment.h"

namespace gpuready {

inline constexpr int mostRestarts = 100;
inline constexpr int longestPauseSeconds = 86'400;

/// What `run` was asked to do. Its paths are in full.
struct Job {
    QString name;        ///< Of its logs, and of a start-up job.
    QString environment; ///< Its folder, or its Python.
    QStringList command; ///< As typed after "--".
    QString folder;      ///< Where it runs.
    int restarts = 0;
    int pauseSeconds = 0;
    QString logFile; ///< Empty for a new one in our home.
    QString catalogFile;

    bool operator==(const Job&) const = default;
};

/// From the script, module or program: "train" for "Train.py". It passes isJobName.
[[nodiscard]] QString jobNameFor(const QStringList& command);
[[nodiscard]] bool isJobName(const QString& name);

/// The program that the job's command means, with the environment active. Fails, as bad input, if
/// there is no such script or program.
[[nodiscard]] Result<Command> commandOfJob(const Job& job, const PythonEnvironment& environment);

} // namespace gpuready
