#include "core/base/files/files.h"
#include "core/platform/desktop.h"
#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/toolbox/editors/editors.h"

#include <QDir>

namespace gpuready {

bool openInPyCharm(const QString& project) {
    QStringList programs{findProgram(hostOs == OsFamily::Windows ? "pycharm64.exe" : "pycharm")};
    if (hostOs == OsFamily::Windows) {
        const QDir installed(programFilesFolder() + "/JetBrains");
        for (const QFileInfo& each :
             installed.entryInfoList({"PyCharm*"}, QDir::Dirs, QDir::Time)) {
            programs.append(each.filePath() + "/bin/pycharm64.exe");
        }
    }
    return std::ranges::any_of(programs, [&](const QString& it) {
        return QFileInfo(it).isFile() && startInBackground({it, {nativePath(project)}});
    });
}

EditorSetUp pycharmSteps(const PythonEnvironment& environment) {
    const Message choose =
        environment.kind == PythonEnvironment::Kind::Conda
            ? msg("Choose \"Select existing\", the type Conda, and this environment: %1")
                  .with(nativePath(environment.folder))
            : msg("Choose \"Select existing\", the type Python, and this path: %1")
                  .with(nativePath(environment.interpreter));
    return {.sentences = {
                msg("Open your project in PyCharm, and click the interpreter's name at the bottom "
                    "right of the window."),
                msg("Choose \"Add New Interpreter\", then \"Add Local Interpreter\"."), choose,
                msg("Click OK. Do not let PyCharm make a new environment: it would not have your "
                    "packages.")}};
}

} // namespace gpuready
