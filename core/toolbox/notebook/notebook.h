// Opens JupyterLab on an environment, and installs it there first if need be.
#pragma once

#include "core/base/events.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "core/toolbox/notebook/notebook_server.h"

namespace gpuready {

struct NotebookOptions {
    QString folder; ///< Empty for the environment's project, or a folder of the user's own.
    /// Where to download from. If it names no source, the environment's own mirror is used.
    Answers given;
    bool opensBrowser = true;
};

struct OpenedNotebook {
    PythonEnvironment environment; ///< A personal one, if the lab's was named and it needed one.
    NotebookServer server;
    QString file; ///< The first notebook's name, if the folder has it.
    bool installed = false;
    bool isInBrowser = false;

    [[nodiscard]] QUrl address() const { return server.addressOf(file); }
    /// Where it runs, and how to get there.
    [[nodiscard]] Message sentence() const;
};

/// A server that runs in that folder already is used again. Installing is one run, which `undo`
/// takes back. No file of the user's is replaced.
[[nodiscard]] Result<OpenedNotebook> openNotebook(const PythonEnvironment& asked,
                                                  const Workspace& workspace,
                                                  const NotebookOptions& options,
                                                  const Supervision& supervision);

/// Stops those of the environment, and of this user's personal one on top of it.
[[nodiscard]] Result<qsizetype> closeNotebooks(const PythonEnvironment& asked, const Home& home);

} // namespace gpuready
