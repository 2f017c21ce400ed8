#include "core/toolbox/jobs/job.h"

#include "core/base/files/files.h"
#include "core/platform/system.h"
#include "core/python/environment/child_process.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

bool meansPython(const QString& word) {
    static const QRegularExpression python(R"(^python3?(\.exe)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return word.contains(python);
}

/// On Windows never a batch file, whose arguments cmd would interpret.
bool isRunnableFile(const QFileInfo& file) {
    return file.isFile() &&
           (hostOs == OsFamily::Windows ? file.suffix().compare("exe", Qt::CaseInsensitive) == 0
                                        : file.isExecutable());
}

/// The rest of PATH is not searched, since there "yolo" may be another environment's.
QString programOfEnvironment(const QString& name, const PythonEnvironment& environment) {
    for (const QString& folder : environment.programFolders()) {
        for (const QString& path : {folder + '/' + name, folder + '/' + name + ".exe"}) {
            if (isRunnableFile(QFileInfo(path))) {
                return path;
            }
        }
    }
    return {};
}

Result<Command> programAndArguments(const Job& job, const PythonEnvironment& environment) {
    const QString& first = job.command.first();
    if (first.startsWith('-') || meansPython(first)) {
        return Command{environment.interpreter, job.command.mid(meansPython(first) ? 1 : 0)};
    }
    const QFileInfo file(QDir(job.folder), first);
    const bool isScript =
        QStringList{"py", "pyw", "pyz"}.contains(file.suffix(), Qt::CaseInsensitive);
    const bool isBareName = file.fileName() == first;
    if (isScript && file.isFile()) {
        return Command{environment.interpreter, job.command};
    }
    if (isBareName) {
        if (const QString program = programOfEnvironment(first, environment); !program.isEmpty()) {
            return Command{program, job.command.mid(1)};
        }
    }
    if (isRunnableFile(file)) {
        return Command{file.absoluteFilePath(), job.command.mid(1)};
    }
    if (file.exists()) {
        return fail(Failure::Input, error_code::noScript,
                    msg("%1 is neither a Python script nor a program.")
                        .with(nativePath(file.absoluteFilePath())),
                    msg("Name a .py file. To give this one to Python anyway, put \"python\" "
                        "before it."));
    }
    if (isScript || !isBareName) {
        return fail(Failure::Input, error_code::noScript,
                    msg("There is no file %1.").with(nativePath(file.absoluteFilePath())),
                    msg("Go to the script's folder first, or give its whole path."));
    }
    return fail(
        Failure::Input, error_code::noScript,
        msg("%1 has no program \"%2\".").with(nativePath(environment.folder), first),
        msg("Install the package that has it, or give the whole path of a script or program."));
}

} // namespace

QString jobNameFor(const QStringList& command) {
    static const QRegularExpression others("[^a-z0-9_]+");
    for (const QString& word : command.mid(0, command.indexOf("-c"))) {
        if (!word.startsWith('-') && !meansPython(word)) {
            const QString name =
                QFileInfo(word).completeBaseName().toLower().replace(others, " ").left(40);
            return name.trimmed().isEmpty() ? "job" : name.trimmed().replace(' ', '-');
        }
    }
    return "job";
}

bool isJobName(const QString& name) {
    static const QRegularExpression plain(R"(\A[a-z0-9_][a-z0-9_-]{0,39}\z)");
    return name.contains(plain);
}

Result<Command> commandOfJob(const Job& job, const PythonEnvironment& environment) {
    if (!QFileInfo(job.folder).isDir()) {
        return fail(Failure::Input, error_code::noScript,
                    msg("There is no folder %1.").with(nativePath(job.folder)),
                    msg("Go to the script's folder first, or give its whole path."));
    }
    Command command = TRY(programAndArguments(job, environment));
    command.workingFolder = job.folder;
    command.environment = activated(command.environment, environment);
    command.environment.insert("PYTHONUNBUFFERED", "1");
    // PYTHONUTF8 would also change how the script reads its own files.
    command.environment.insert("PYTHONIOENCODING", "utf-8");
    // Intel's runtime, in conda's NumPy and SciPy, would end the process on Ctrl-C.
    command.environment.insert("FOR_DISABLE_CONSOLE_CTRL_HANDLER", "1");
    return command;
}

} // namespace gpuready
