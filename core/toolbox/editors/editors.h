// Sets up Jupyter, VS Code, PyCharm and a terminal shortcut for an environment.
#pragma once

#include "core/base/events.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/answers.h"
#include "core/platform/terminal_shortcut.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"

// Each function that changes something is one run that `undo` takes back, and changes nothing the
// second time.

namespace gpuready {

struct EditorSetUp {
    bool changed = false;
    QString file;                   ///< What was written. Empty for PyCharm.
    QString name;                   ///< The kernel's or the shortcut's.
    std::vector<Message> sentences; ///< What was done, then what the user does next.
};

struct KernelOptions {
    /// Without it, an environment that lacks ipykernel fails with the code `ipykernelMissing`.
    bool mayInstall = false;
    /// Where to download from. If it names no source, the environment's own mirror is used.
    Answers given;
    bool overwrite = false; ///< Also a kernel that the user has edited.
};

[[nodiscard]] Result<EditorSetUp> addJupyterKernel(const Workspace& workspace,
                                                   const PythonEnvironment& asked,
                                                   const KernelOptions& options,
                                                   const Supervision& supervision);
/// `project` is the folder that VS Code opens, in full.
[[nodiscard]] Result<EditorSetUp> setVsCodeInterpreter(const Home& home,
                                                       const PythonEnvironment& environment,
                                                       const QString& project);
/// False, like the next, if that editor is not on PATH or in its usual place.
[[nodiscard]] bool openInVsCode(const QString& project);
[[nodiscard]] bool openInPyCharm(const QString& project);
[[nodiscard]] EditorSetUp pycharmSteps(const PythonEnvironment& environment);
[[nodiscard]] Result<EditorSetUp>
addTerminalShortcut(const Home& home, const PythonEnvironment& environment, bool overwrite = false);

/// For an environment that is being removed, so not journalled. Each gives a sentence for what it
/// removed, and none if there was nothing. A file that the user has edited stays, and is an error.
[[nodiscard]] Result<std::vector<Message>>
removeJupyterKernel(const PythonEnvironment& environment);
[[nodiscard]] Result<std::vector<Message>>
removeTerminalShortcut(const Home& home, const PythonEnvironment& environment);

/// The files of a kernel for every user, in a folder that Jupyter searches.
[[nodiscard]] FileToWrite kernelIn(const QString& dataFolder, const PythonEnvironment& environment);

[[nodiscard]] TerminalShortcut shortcutTo(const PythonEnvironment& environment, const Home& home);

} // namespace gpuready
