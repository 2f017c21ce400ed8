#include "core/python/environment/environment.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/base/text/ini.h"
#include "core/model/project/requirement.h"
#include "core/platform/system.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// The end of "torch-2.1.0.dist-info" or "torch-1.12.1-py3.9.egg-info".
const QRegularExpression& versionOnwards() {
    static const QRegularExpression pattern("-([0-9][^-]*).*");
    return pattern;
}

} // namespace

PythonEnvironment PythonEnvironment::at(const QString& folder) {
    PythonEnvironment environment{.folder = folder};
    if (QFileInfo::exists(folder + "/pyvenv.cfg")) {
        environment.kind = Kind::Venv;
    } else if (QFileInfo::exists(folder + "/conda-meta")) {
        environment.kind = Kind::Conda;
    } else if (hostOs == OsFamily::Windows && QFileInfo::exists(folder + "/python.exe") &&
               QFileInfo::exists(folder + "/Lib/os.py")) {
        environment.kind = Kind::Plain;
    }
    environment.interpreter = folder + "/bin/python";
    if (hostOs == OsFamily::Windows) {
        const bool isWhole = environment.kind == Kind::Conda || environment.kind == Kind::Plain;
        environment.interpreter = folder + (isWhole ? "/python.exe" : "/Scripts/python.exe");
    }
    const QFileInfo mark(environment.ownerMarkPath());
    environment.ours =
        mark.isFile() && (mark.size() == 0 || fileContents(mark.filePath()) == unfinishedVenvMark);
    return environment;
}

PythonEnvironment PythonEnvironment::ofInterpreter(const QString& interpreter) {
    const QString beside = QFileInfo(interpreter).path();
    if (auto environment = at(beside); environment.kind != Kind::None) {
        return environment;
    }
    // A venv or a conda environment may keep its interpreter in bin or Scripts.
    if (auto above = at(QFileInfo(beside).path());
        above.kind == Kind::Venv || above.kind == Kind::Conda) {
        return above;
    }
    return {beside, Kind::Plain, interpreter};
}

QString PythonEnvironment::realFolder() const {
    const QFileInfo place(folder);
    return place.isSymbolicLink() && place.exists() ? place.canonicalFilePath() : folder;
}

Version PythonEnvironment::pythonVersion() const {
    // The version is in pyvenv.cfg, or in the name of conda's record of Python or of Python's DLL.
    static const QRegularExpression pattern(R"(^(?:python-?)?3\.?([0-9]+))",
                                            QRegularExpression::MultilineOption);
    QStringList names;
    for (const IniEntry& entry : iniEntries(decodeText(fileContents(folder + "/pyvenv.cfg")))) {
        if (entry.key == "version" || entry.key == "version_info") {
            names.append(entry.value);
        }
    }
    names += QDir(folder + "/conda-meta").entryList({"python-3.*.json"}) +
             QDir(folder).entryList({"python3?*.dll"});
    const auto match = pattern.match(names.join('\n'));
    return match.hasMatch() ? Version::of({3, match.captured(1).toInt()}) : Version();
}

QString PythonEnvironment::baseFolder() const {
    return readIniValue(folder + "/pyvenv.cfg", "home").value_or(QString());
}

bool PythonEnvironment::isCondaBase() const {
    return kind == Kind::Conda &&
           (QFileInfo::exists(folder + "/condabin") || QFileInfo::exists(folder + "/pkgs"));
}

QStringList PythonEnvironment::programFolders() const {
    QStringList folders{QFileInfo(interpreter).path()};
    if (hostOs == OsFamily::Windows && kind == Kind::Conda) {
        folders << folder + "/Library/mingw-w64/bin" << folder + "/Library/usr/bin"
                << folder + "/Library/bin";
    }
    if (hostOs == OsFamily::Windows && kind != Kind::Venv) {
        folders << folder + "/Scripts";
    }
    return folders;
}

QStringList PythonEnvironment::siteFolders() const {
    QStringList candidates{folder + "/Lib/site-packages"};
    for (const QFileInfo& library :
         QDir(folder + "/lib").entryInfoList({"python3*"}, QDir::Dirs | QDir::NoSymLinks)) {
        candidates.append(library.filePath() + "/site-packages");
    }
    candidates.removeIf([](const QString& it) { return !QFileInfo(it).isDir(); });
    return candidates;
}

QString PythonEnvironment::sitePackages() const {
    const QStringList all = siteFolders();
    if (all.size() < 2) {
        return all.value(0);
    }
    return all.filter("/python" + pythonVersion().text() + "/site-packages").value(0, all.first());
}

QMap<QString, QString> PythonEnvironment::metadataFolders() const {
    return metadataIn(sitePackages());
}

QMap<QString, QString> PythonEnvironment::installedPackages() const {
    QMap<QString, QString> packages = metadataFolders();
    for (QString& package : packages) {
        package = versionOfMetadata(package);
    }
    for (const QString& unfinished : unfinishedPackages()) {
        packages.remove(unfinished);
    }
    return packages;
}

QStringList PythonEnvironment::unfinishedPackages() const {
    return QString::fromUtf8(fileContents(installingListPath())).split('\n', Qt::SkipEmptyParts);
}

QMap<QString, QString> metadataIn(const QString& sitePackages) {
    if (sitePackages.isEmpty()) {
        return {};
    }
    QMap<QString, QString> found;
    for (const QFileInfo& metadata :
         QDir(sitePackages).entryInfoList({"*-*.dist-info", "*-*.egg-info"})) {
        // pip and uv write RECORD last. conda's packages may have none.
        if (metadata.suffix() == "egg-info" || QFileInfo::exists(metadata.filePath() + "/RECORD") ||
            fileContents(metadata.filePath() + "/INSTALLER").startsWith("conda")) {
            found[normalisedPackageName(metadata.fileName().remove(versionOnwards()))] =
                metadata.filePath();
        }
    }
    return found;
}

QString versionOfMetadata(const QString& metadata) {
    return versionOnwards().match(QFileInfo(metadata).completeBaseName()).captured(1);
}

} // namespace gpuready
