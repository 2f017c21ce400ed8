// Exports an environment as files from which it can be made again.
#pragma once

#include "core/base/events.h"
#include "core/install/run/workspace.h"
#include "core/model/project/lock_file.h"
#include "core/python/environment/environment.h"

namespace gpuready {

struct ExportOptions {
    QString folder;
    bool overwrite = false; ///< Also files that no export wrote, or that were edited since.
    bool offline = false;
    QString indexUrl; ///< Where to ask for hashes, in place of the environment's own source.
};

struct Exported {
    LockFile lock;
    QStringList files;
    QStringList withoutHash;
    std::vector<Message> warnings;
};

/// Writes the lock, requirements.txt, environment.yml and a Dockerfile for any environment that has
/// a framework. It changes nothing in the environment.
[[nodiscard]] Result<Exported> exportEnvironment(const PythonEnvironment& environment,
                                                 const Workspace& workspace,
                                                 const ExportOptions& options,
                                                 const Supervision& supervision);

} // namespace gpuready
