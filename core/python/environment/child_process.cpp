#include "core/python/environment/child_process.h"

#include "core/base/files/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

QString& chosenTemporaryFolder() {
    static QString folder;
    return folder;
}

} // namespace

void useTemporaryFolder(const QString& folder) {
    chosenTemporaryFolder() = folder;
}

QProcessEnvironment cleanChildEnvironment() {
    static const QRegularExpression steering("^(PYTHON|PIP_|UV_|CONDA_|VIRTUAL_ENV|__PYVENV)",
                                             QRegularExpression::CaseInsensitiveOption);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.contains(steering)) {
            environment.remove(name);
        }
    }
    // Piped output is otherwise in the ANSI code page.
    environment.insert("PYTHONUTF8", "1");
    if (!chosenTemporaryFolder().isEmpty()) {
        for (const char* name : {"TMP", "TEMP", "TMPDIR"}) {
            environment.insert(name, nativePath(chosenTemporaryFolder()));
        }
    }
    return environment;
}

QProcessEnvironment activated(QProcessEnvironment variables, const PythonEnvironment& environment) {
    const QChar separator = QDir::listSeparator();
    variables.insert("PATH", nativePath(environment.programFolders().join(separator)) + separator +
                                 variables.value("PATH"));
    variables.remove("PYTHONHOME");
    if (environment.kind == PythonEnvironment::Kind::Conda) {
        variables.insert("CONDA_PREFIX", nativePath(environment.folder));
    } else if (environment.kind != PythonEnvironment::Kind::Plain) {
        variables.insert("VIRTUAL_ENV", nativePath(environment.folder));
    }
    return variables;
}

QProcessEnvironment withOwnCommand(QProcessEnvironment variables) {
    variables.insert("PATH", variables.value("PATH") + QDir::listSeparator() +
                                 nativePath(QCoreApplication::applicationDirPath()));
    return variables;
}

Result<Scratch> Scratch::make() {
    const QString parent =
        chosenTemporaryFolder().isEmpty() ? QDir::tempPath() : chosenTemporaryFolder();
    Scratch scratch(parent);
    if (!scratch.folder_.isValid()) {
        return fail(Failure::Step, error_code::writeFailed,
                    msg("No temporary folder could be made in %1.").with(nativePath(parent)),
                    msg("Check that the drive has free space and that you may write there, then "
                        "run it again."),
                    {verbatim(scratch.folder_.errorString())});
    }
    return scratch;
}

Result<QString> Scratch::write(const QString& name, const QByteArray& contents) const {
    TRY(writeFile(pathOf(name), contents));
    return pathOf(name);
}

} // namespace gpuready
