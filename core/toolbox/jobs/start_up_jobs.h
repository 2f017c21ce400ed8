// Adds, finds and removes the jobs that start with the PC.
#pragma once

#include "core/platform/start_up.h"
#include "core/toolbox/jobs/job_file.h"

namespace gpuready {

struct StartUpJob {
    JobFile stored; ///< Only the job's name, if its file cannot be read.
    QString file;
    StartsAt starts = StartsAt::Never;
    QString lastLog;
    Message problem; ///< Why it will not start. Empty if it should.
};

[[nodiscard]] StartUpJob startUpJobNamed(const Home& home, const QString& name);

/// Each of these two is a run that `undo` takes back. The first gives whether anything changed, and
/// refuses to take another job's name unless it `mayReplace` it.
[[nodiscard]] Result<bool> addStartUpJob(const Home& home, const Job& job, bool mayReplace);
[[nodiscard]] Result<> removeStartUpJob(const Home& home, const QString& name);

/// For an environment that is being removed, so not journalled. Gives a sentence for each job.
[[nodiscard]] Result<std::vector<Message>>
removeStartUpJobsOf(const Home& home, const PythonEnvironment& environment);

} // namespace gpuready
