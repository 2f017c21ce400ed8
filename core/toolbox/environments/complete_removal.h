// Removes an environment together with all that leads into it.
#pragma once

#include "core/toolbox/environments/remove_environment.h"

namespace gpuready {

struct Removal {
    QString folder;
    QStringList keptFiles;            ///< The user's own.
    std::vector<Message> alsoRemoved; ///< Its Jupyter kernel, terminal shortcut and start-up jobs.
    std::vector<Message> warnings;    ///< About what could not be removed.

    [[nodiscard]] Message headline() const;
    [[nodiscard]] std::vector<Message> details() const;
};

/// Refuses while JupyterLab runs on it, since that may hold unsaved work.
[[nodiscard]] Result<Removal> removeCompletely(const PythonEnvironment& environment,
                                               const Home& home);

} // namespace gpuready
