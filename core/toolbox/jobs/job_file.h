// The file that stores a start-up job.
#pragma once

#include "core/base/files/home.h"
#include "core/toolbox/jobs/job.h"

namespace gpuready {

/// A start-up job. The task or unit only names its file, so no argument passes through their
/// quoting.
struct JobFile {
    Job job;
    QString program; ///< The gpuready that the system starts.
    QString language;

    /// With the secrets in its command masked.
    [[nodiscard]] QByteArray contents() const;
    /// The whole command, for the file at jobSecretsPath. Empty if nothing in it is masked.
    [[nodiscard]] QByteArray secrets() const;
    [[nodiscard]] static Result<JobFile> read(const QString& path);
};

[[nodiscard]] QString jobFilePath(const Home& home, const QString& name);
[[nodiscard]] QString jobSecretsPath(const QString& jobFile);
[[nodiscard]] QStringList jobNamesIn(const Home& home);
/// A program that the system starts does not inherit GPUREADY_HOME. Nothing for a file elsewhere.
[[nodiscard]] std::optional<Home> homeOfJobFile(const QString& path);

} // namespace gpuready
