#include "core/install/inspect/find_environments.h"

#include "core/base/files/files.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/inspect/published.h"
#include "core/platform/installed_software.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/python/conda/conda_program.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready {
namespace {

bool isInStore(const QString& path) {
    return path.contains("/WindowsApps", Qt::CaseInsensitive);
}

QString firstOnPath(const QStringList& names) {
    for (const QString& name : names) {
        if (QString found = findProgram(name); !found.isEmpty()) {
            return found;
        }
    }
    return {};
}

/// A script names its Python on its first line, and pip.exe does so after its launcher.
QString pythonBehind(const QString& script) {
    static const QRegularExpression line(
        R"re((?:#!|'''exec' )["']?((?:[A-Za-z]:\\|/)[^\n"'\x00]*?python[0-9.]*(?:\.exe)?)["']?\s)re");
    QFile file(script);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(1'000'000) : QByteArray();
    const QString path = line.match(QString::fromUtf8(bytes)).captured(1);
    if (hostOs == OsFamily::Windows && path.isEmpty() && !script.isEmpty()) {
        // A launcher that names none still lies in its environment's Scripts.
        const auto environment = PythonEnvironment::at(QDir::cleanPath(script + "/../.."));
        return environment.kind == PythonEnvironment::Kind::None ? QString()
                                                                 : environment.interpreter;
    }
    return path.contains("/env ") ? QString() : QDir::cleanPath(path);
}

QStringList foldersIn(const QString& parent) {
    QStringList folders;
    for (const QFileInfo& folder : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.append(folder.filePath());
    }
    return folders;
}

QStringList condaFolders() {
    const QStringList roots = condaRoots();
    QStringList folders = roots;
    for (const QString& root : roots) {
        folders += foldersIn(root + "/envs");
    }
    return folders;
}

/// The places where editors and guides put a venv. Searching whole drives would take minutes.
QStringList venvFolders() {
    const QString home = QDir::homePath();
    QStringList projects{QDir::currentPath()};
    for (const QString& parent :
         {home, home + "/PycharmProjects", home + "/.virtualenvs", home + "/Envs",
          QStandardPaths::writableLocation(QStandardPaths::DesktopLocation),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        projects << parent << foldersIn(parent).mid(0, 200);
    }
    QStringList folders;
    for (const QString& project : projects) {
        folders << project << project + "/.venv" << project + "/venv" << project + "/env";
    }
    return folders;
}

QString identityOfPython(const QString& interpreter) {
    const PythonEnvironment environment = PythonEnvironment::ofInterpreter(interpreter);
    // A venv's Python is only a link to another's.
    const bool isPlain = environment.kind == PythonEnvironment::Kind::Plain;
    const QString path = QFileInfo(isPlain ? interpreter : environment.folder).canonicalFilePath();
    return hostOs == OsFamily::Windows ? path.toLower() : path;
}

} // namespace

OnPath OnPath::find() {
    return {firstOnPath({"python", "python3"}), pythonBehind(firstOnPath({"pip", "pip3"}))};
}

bool OnPath::differ() const {
    return !python.isEmpty() && !pipsPython.isEmpty() &&
           identityOfPython(python) != identityOfPython(pipsPython);
}

Message OnPath::difference() const {
    return msg("\"python\" starts %1, but \"pip\" installs into %2.")
        .with(nativePath(python), nativePath(pipsPython));
}

std::vector<PythonEnvironment> findEnvironments(const Workspace& workspace) {
    std::vector<PythonEnvironment> found;
    QStringList seen;
    const auto add = [&](const PythonEnvironment& environment) {
        if (environment.kind != PythonEnvironment::Kind::None &&
            !seen.contains(identityOfPython(environment.interpreter))) {
            seen.append(identityOfPython(environment.interpreter));
            found.push_back(environment);
        }
    };
    QStringList folders{qEnvironmentVariable("VIRTUAL_ENV"), qEnvironmentVariable("CONDA_PREFIX")};
    folders += knownEnvironmentFolders(workspace.home);
    std::ranges::transform(publishedEnvironments(), std::back_inserter(folders),
                           &PublishedEnvironment::folder);
    folders += condaFolders() + venvFolders();
    folders.removeAll(QString());
    for (const QString& folder : folders) {
        add(PythonEnvironment::at(QDir::cleanPath(folder)));
    }
    const OnPath onPath = OnPath::find();
    QStringList interpreters;
    // The Store's alias opens the Store if it has no Python behind it.
    if (!isInStore(onPath.python)) {
        interpreters.append(onPath.python);
    }
    interpreters.append(onPath.pipsPython);
    for (const PythonInstall& python : workspace.machine.pythons) {
        if (!python.interpreter.startsWith(workspace.home.tools() + '/')) {
            interpreters.append(python.interpreter);
        }
    }
    for (const QString& interpreter : interpreters + storePythons()) {
        if (QFileInfo::exists(interpreter)) {
            add(PythonEnvironment::ofInterpreter(interpreter));
        }
    }
    return found;
}

QString kindName(const PythonEnvironment& environment) {
    if (environment.kind == PythonEnvironment::Kind::Conda) {
        return environment.isCondaBase() ? "conda-base" : "conda";
    }
    if (environment.kind == PythonEnvironment::Kind::Venv) {
        return environment.ours ? "ours" : "venv";
    }
    return isInStore(environment.interpreter) ? "store" : "system";
}

QString addressOf(const PythonEnvironment& environment) {
    return nativePath(environment.kind == PythonEnvironment::Kind::Plain ? environment.interpreter
                                                                         : environment.folder);
}

} // namespace gpuready
