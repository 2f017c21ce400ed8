// Runs a job, restarts it, and explains why it failed.
#pragma once

#include "core/base/events.h"
#include "core/base/files/home.h"
#include "core/platform/job_process.h"
#include "core/repair/explain/explain.h"
#include "core/toolbox/jobs/job.h"

namespace gpuready {

struct JobOutcome {
    /// Of the last try. On Linux, 128 and the signal for a crash, as shells have it.
    int exitCode = 0;
    int tries = 0;
    qint64 seconds = 0;
    QString log;
    std::vector<Finding> findings;
    std::optional<Verdict> verdict; ///< Nothing unless the last try failed.
    std::optional<Error> failure;   ///< Nothing if it succeeded.
};

/// Fails only if the job could not be started. Each try has GPUREADY_RESTART set to the number of
/// tries before it, so that a script can take up its checkpoint.
[[nodiscard]] Result<JobOutcome> runJob(const Job& job, const PythonEnvironment& environment,
                                        const Home& home, const JobOutput& output,
                                        const Supervision& supervision);

} // namespace gpuready
