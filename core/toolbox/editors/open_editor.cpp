#include "core/base/files/files.h"
#include "core/platform/desktop.h"
#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/toolbox/editors/editors.h"

#include <QDir>

namespace gpuready {
namespace {

bool openInFirstOf(const QStringList& programs, const QString& project) {
    return std::ranges::any_of(programs, [&](const QString& it) {
        return QFileInfo(it).isAbsolute() && QFileInfo(it).isFile() &&
               startInBackground({it, {nativePath(project)}});
    });
}

} // namespace

bool openInVsCode(const QString& project) {
    const QString onPath = findProgram("code");
    if (hostOs != OsFamily::Windows) {
        return openInFirstOf({onPath}, project);
    }
    // "code" is a batch file there, which would read a folder's name as commands.
    return openInFirstOf(
        {qEnvironmentVariable("LOCALAPPDATA") + "/Programs/Microsoft VS Code/Code.exe",
         programFilesFolder() + "/Microsoft VS Code/Code.exe",
         QFileInfo(onPath).path() + "/../Code.exe"},
        project);
}

bool openInPyCharm(const QString& project) {
    if (hostOs != OsFamily::Windows) {
        return openInFirstOf({findProgram("pycharm")}, project);
    }
    QStringList programs{findProgram("pycharm64.exe")};
    const QDir installed(programFilesFolder() + "/JetBrains");
    for (const QFileInfo& each : installed.entryInfoList({"PyCharm*"}, QDir::Dirs, QDir::Time)) {
        programs.append(each.filePath() + "/bin/pycharm64.exe");
    }
    return openInFirstOf(programs, project);
}

} // namespace gpuready
