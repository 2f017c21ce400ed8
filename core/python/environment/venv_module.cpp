#include "core/python/environment/venv_module.h"

#include "core/base/files/files.h"
#include "core/model/machine/find_pythons.h"
#include "core/platform/process.h"
#include "core/python/environment/child_process.h"

#include <QDir>

namespace gpuready {

bool runsItsOwnPython(const QString& folder, const std::stop_token& stop) {
    const auto environment = PythonEnvironment::at(folder);
    const auto python = inspectPython(environment.interpreter, stop);
    return python && python->version.startsWith(environment.pythonVersion());
}

Result<> runVenvModule(const QString& interpreter, const QString& folder,
                       const QStringList& options, const std::stop_token& stop) {
    const auto environment = PythonEnvironment::at(folder);
    // venv keeps links that are there, even those to a Python that is gone.
    const QDir programs = QFileInfo(environment.interpreter).dir();
    for (const QFileInfo& link : programs.entryInfoList({"python*"}, QDir::Files | QDir::System)) {
        if (link.isSymbolicLink()) {
            QFile::remove(link.filePath());
        }
    }
    QStringList arguments{"-I", "-X", "utf8", "-m", "venv", nativePath(environment.realFolder())};
    // From Python 3.13 on, venv writes over a .gitignore.
    if (QFileInfo::exists(environment.folder + "/.gitignore") || options.contains("--upgrade")) {
        const PythonInstall python = TRY(inspectPython(interpreter, stop));
        if (python.version >= Version::of({3, 13})) {
            arguments.append("--without-scm-ignore-files");
        }
    }
    const ProcessOutcome outcome = TRY(runProcess(
        {interpreter, arguments + options, std::chrono::minutes(10), cleanChildEnvironment()},
        stop));
    if (outcome.succeeded() && runsItsOwnPython(folder, stop)) {
        return {};
    }
    return fail(
        Failure::Step, error_code::venvFailed,
        msg("Python could not make an environment in %1.").with(nativePath(environment.folder)),
        msg("Choose another folder with --dir, or another Python with --python."),
        outcome.explanation());
}

} // namespace gpuready
