// Creates, reads and deletes tasks of Task Scheduler.
#pragma once

#include "core/base/error.h"

namespace gpuready::win32 {

/// It runs on battery too, at normal priority and for as long as it takes.
struct ScheduledTask {
    QString name;
    QString program;
    QString arguments;   ///< A Windows command line.
    bool atBoot = false; ///< With nobody signed in, which only an administrator may ask for.
    /// As SYSTEM, which reaches shares as the computer. Otherwise as this account.
    bool elevated = false;
    bool atSignIn = true; ///< Of this account.
};

/// Replaces any of that name, and reads it back. Gives what is known of a failure, and nothing on
/// success. The task's definition lies in `scratchFolder` meanwhile.
[[nodiscard]] std::optional<std::vector<Message>> createTask(const ScheduledTask& task,
                                                             const QString& scratchFolder);
/// Gives whether it is gone.
[[nodiscard]] bool deleteTask(const QString& name);
[[nodiscard]] bool taskExists(const QString& name);
/// Nothing if there is none, or it has no trigger of ours.
[[nodiscard]] std::optional<ScheduledTask> readTask(const QString& name);

} // namespace gpuready::win32
