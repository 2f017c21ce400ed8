// Starts, finds and stops the JupyterLab servers of an environment.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"
#include "core/python/environment/environment.h"

#include <QUrl>

#include <stop_token>

// A server outlives this program, so that closing a window never ends someone's training.

namespace gpuready {

struct NotebookServer {
    QString record; ///< The file that has the rest. Only this user can read it.
    QString folder;
    qint64 port = 0;
    QString token;
    qint64 processId = 0;

    /// With the token. `file` is in the folder, or empty.
    [[nodiscard]] QUrl addressOf(const QString& file) const;
};

/// Those whose process is alive and accepts the token.
[[nodiscard]] std::vector<NotebookServer> notebookServersOf(const PythonEnvironment& environment,
                                                            const Home& home);

/// On loopback, with a new token. It returns once the server answers.
[[nodiscard]] Result<NotebookServer> startNotebookServer(const PythonEnvironment& environment,
                                                         const QString& folder, const Home& home,
                                                         const std::stop_token& stop);

/// Asks each to shut down, which ends its kernels, and waits for that. Gives how many there were.
[[nodiscard]] Result<qsizetype> stopNotebookServers(const PythonEnvironment& environment,
                                                    const Home& home);

} // namespace gpuready
