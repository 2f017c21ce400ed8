#include "core/python/conda/conda_program.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

QString condasListPath() {
    return QDir::homePath() + "/.conda/environments.txt";
}

/// The installation that a program in its Scripts, bin or condabin belongs to.
QString rootAbove(const QString& program) {
    return program.isEmpty() ? QString() : QDir::cleanPath(program + "/../..");
}

QProcessEnvironment variablesOfConda(const QString& program) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    // Outside the Anaconda Prompt, an older conda finds no OpenSSL.
    if (const auto base = PythonEnvironment::at(rootAbove(program)); base.isCondaBase()) {
        const QChar separator = QDir::listSeparator();
        variables.insert("PATH", nativePath(base.programFolders().join(separator)) + separator +
                                     variables.value("PATH"));
    }
    variables.remove("PYTHONHOME");
    variables.remove("PYTHONPATH");
    return variables;
}

} // namespace

QStringList condaRoots() {
    const QString home = QDir::homePath();
    QStringList roots = decodeText(fileContents(condasListPath())).split('\n');
    roots << home + "/.conda" << qEnvironmentVariable("MAMBA_ROOT_PREFIX");
    for (const QString& parent : {home, qEnvironmentVariable("LOCALAPPDATA"),
                                  qEnvironmentVariable("ProgramData"), QString("/opt")}) {
        if (parent.isEmpty()) {
            continue;
        }
        for (const QFileInfo& root :
             QDir(parent).entryInfoList({"*conda*", "miniforge*", "*mamba*"}, QDir::Dirs)) {
            roots.append(root.filePath());
        }
    }
    roots.removeAll(QString());
    return roots;
}

QString findConda(const PythonEnvironment& environment) {
    static const QRegularExpression command(
        R"(^# cmd: (.*?[/\\](?:conda|mamba|micromamba))(?:-script\.py|\.exe)? )",
        QRegularExpression::MultilineOption);
    const QString history =
        QString::fromUtf8(fileContents(environment.folder + "/conda-meta/history"));
    const QString base = QDir::cleanPath(environment.folder + "/../..");
    QStringList names{command.match(history).captured(1),
                      base + "/Scripts/conda",
                      base + "/bin/conda",
                      qEnvironmentVariable("CONDA_EXE"),
                      qEnvironmentVariable("MAMBA_EXE"),
                      "conda",
                      "mamba",
                      "micromamba"};
    // On Windows, PATH usually has only conda.bat, or no conda at all.
    QStringList roots = QStringList(rootAbove(findProgram("conda"))) + condaRoots();
    roots.removeAll(QString());
    for (const QString& root : roots) {
        names << root + "/Scripts/conda" << root + "/bin/conda" << root + "/micromamba"
              << root + "/bin/micromamba";
    }
    for (const QString& name : names) {
        // A batch file would read a version's "<" as a redirection, so only programs count.
        if (QString program = findProgram(name);
            !program.isEmpty() && !program.endsWith(".bat", Qt::CaseInsensitive)) {
            return program;
        }
    }
    return {};
}

Result<ProcessOutcome> runCondaOn(const PythonEnvironment& environment, const QString& program,
                                  QStringList arguments, const Supervision& supervision) {
    arguments = QStringList{arguments.first(), "--yes", "--quiet", "--prefix",
                            nativePath(environment.folder)} +
                arguments.mid(1);
    Command command{program, arguments, std::chrono::hours(1), variablesOfConda(program)};
    ProcessOutcome outcome = TRY(runProcess(command, supervision.stop));
    if (outcome.succeeded() || !outcome.errors.contains("CondaToS")) {
        return outcome;
    }
    if (!environment.ours) {
        return fail(Failure::Step, error_code::condaTerms,
                    msg("conda will not use its channels until their terms of service are "
                        "accepted."),
                    msg("Read them with \"conda tos view\". Then accept them or choose other "
                        "channels, and run this again."),
                    outcome.explanation());
    }
    supervision.report(Warning{msg("You have not accepted the terms of Anaconda's own channels, so "
                                   "Python comes from conda-forge.")});
    command.arguments += {"--override-channels", "--channel", "conda-forge"};
    return runProcess(command, supervision.stop);
}

void setKnownToConda(const QString& folder, bool known) {
    const QByteArray own = nativePath(folder).toUtf8();
    // The list is edited as bytes, so that the other lines stay exactly as they are.
    QByteArrayList lines = fileContents(condasListPath()).split('\n');
    const bool wasKnown =
        lines.removeIf([&](const QByteArray& it) { return it.trimmed() == own; }) > 0;
    if (known == wasKnown) {
        return;
    }
    lines.removeAll(QByteArray());
    if (known) {
        lines.append(own);
    }
    lines.append(QByteArray());
    std::ignore = writeFile(condasListPath(), lines.join('\n'));
}

} // namespace gpuready
