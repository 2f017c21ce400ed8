#include "core/python/conda/conda_environment.h"

#include "core/base/files/files.h"
#include "core/python/conda/conda_program.h"
#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"

#include <QDir>

namespace gpuready {
namespace {

/// An empty file appears in one step, so it needs no temporary name.
Result<> touch(const QString& path) {
    TRY(makeFolder(QFileInfo(path).path()));
    QFile file(path);
    if (!file.open(QIODevice::Append)) {
        return writeFailure(file);
    }
    return {};
}

/// `conda create` is never used: with --yes it deletes all that is in the folder, and micromamba's
/// refuses a folder that has our mark. An empty history is all that `install` needs.
Result<> installCondasPython(const QString& folder, const QString& program, const Version& python,
                             const Supervision& supervision) {
    auto environment = PythonEnvironment::at(folder);
    for (const QString& left : leftByUnfinishedConda(environment)) {
        TRY(removeTree(left));
    }
    // An environment that was once whole has the user's packages, so it is never marked unfinished.
    const bool isNew = !QFileInfo::exists(folder + "/conda-meta");
    if (isNew) {
        TRY(touch(unfinishedCondaMark(environment)));
    }
    TRY(touch(folder + "/conda-meta/history"));
    environment = PythonEnvironment::at(folder);
    supervision.report(Activity{msg("conda is installing Python %1").with(python.first(2))});
    // conda would otherwise link to its cache, and an edit here would reach other environments.
    QStringList arguments{"install", "--copy", "python=" + python.first(2).text(), "pip"};
    if (!isNew) {
        arguments.append("--force-reinstall");
    }
    const ProcessOutcome outcome = TRY(runCondaOn(environment, program, arguments, supervision));
    if (!outcome.succeeded() || !QFileInfo::exists(environment.interpreter)) {
        return fail(Failure::Step, error_code::condaFailed,
                    msg("conda could not install Python %1 in %2.")
                        .with(python.first(2), nativePath(folder)),
                    msg("Check the connection and the channels in your .condarc, or use "
                        "--environment venv."),
                    outcome.explanation());
    }
    if (condaIsUnfinished(environment)) {
        OwnFiles own{folder};
        addFilesOfNewEnvironment(own, environment);
        TRY(own.save());
    }
    QFile::remove(unfinishedCondaMark(environment));
    return {};
}

} // namespace

Result<QString> requireConda(const QString& folder) {
    if (QString program = findConda(PythonEnvironment::at(folder)); !program.isEmpty()) {
        return program;
    }
    return fail(Failure::Input, error_code::noConda,
                msg("A conda environment was asked for, but no conda, mamba or micromamba was "
                    "found."),
                msg("Run this from the Anaconda Prompt, or use --environment venv, which needs no "
                    "conda."));
}

QString unfinishedCondaMark(const PythonEnvironment& environment) {
    return environment.folder + "/gpuready-conda-unfinished";
}

bool condaIsUnfinished(const PythonEnvironment& environment) {
    return QFileInfo::exists(unfinishedCondaMark(environment));
}

QStringList leftByUnfinishedConda(const PythonEnvironment& environment) {
    if (!condaIsUnfinished(environment)) {
        return {};
    }
    const QStringList names =
        QString("bin compiler_compat conda-meta DLLs etc include lib lib64 Library libs man sbin "
                "Scripts share ssl Tools x86_64-conda* *.dll python*.exe python*.pdb venv*.exe "
                "LICENSE_PYTHON.txt")
            .split(' ');
    QStringList left;
    for (const QFileInfo& entry :
         QDir(environment.folder).entryInfoList(names, QDir::AllEntries | QDir::NoSymLinks)) {
        left.append(entry.filePath());
    }
    return left;
}

Result<> makeCondaEnvironment(const QString& folder, const Version& python,
                              const Supervision& supervision) {
    const QString program = TRY(requireConda(folder));
    // It is listed first, so that a kill just after conda cannot leave it whole but unlisted.
    setKnownToConda(folder, true);
    return installCondasPython(folder, program, python, supervision);
}

Result<QString> privateCondaPython(const Home& home, const QString& program, const Version& python,
                                   const Supervision& supervision) {
    const auto environment =
        PythonEnvironment::at(home.tools() + "/conda-python-" + python.first(2).text());
    if (condaIsUnfinished(environment) || !QFileInfo::exists(environment.interpreter)) {
        TRY(touch(environment.ownerMarkPath()));
        auto made = installCondasPython(environment.folder, program, python, supervision);
        setKnownToConda(environment.folder, false);
        TRY(std::move(made));
    }
    return PythonEnvironment::at(environment.folder).interpreter;
}

} // namespace gpuready
