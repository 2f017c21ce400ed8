#include "app/commands/job_commands.h"

#include "core/base/files/files.h"
#include "core/install/inspect/verify.h"

#include <QFileInfo>

namespace gpuready {

Result<PythonEnvironment> findWorkingEnvironment(const QString& nameOrPath, const Home& home) {
    PythonEnvironment environment = TRY(findEnvironment(nameOrPath, home));
    if (!QFileInfo::exists(environment.interpreter)) {
        return fail(Failure::Input, error_code::pythonDoesNotRun,
                    msg("The Python of %1 does not run.").with(nativePath(environment.folder)),
                    msg("\"gpuready repair\" can mend that."));
    }
    return environment;
}

CommandTable jobCommands() {
    return {{"run", runRun},
            {"editor jupyter", runEditorJupyter},
            {"editor vscode", runEditorVsCode},
            {"editor pycharm", runEditorPyCharm},
            {"editor terminal", runEditorTerminal}};
}

} // namespace gpuready
