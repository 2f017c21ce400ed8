#include "core/python/environment/venv_files.h"

#include "core/base/files/files.h"
#include "core/journal/file_changes.h"
#include "core/platform/process.h"
#include "core/platform/sha256.h"
#include "core/python/conda/conda.h"
#include "core/python/environment/activation_scripts.h"
#include "core/python/environment/child_process.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/environment/receipt.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// The files and folders that venv makes, known by their names alone.
QStringList placesOfVenv(const PythonEnvironment& environment) {
    static const QRegularExpression program(
        R"(^((de)?activate(\.(bat|ps1|csh|fish))?|(pythonw?|\x{1d70b}thon)[0-9.]*(_d)?(\.exe)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString& folder = environment.folder;
    const QString programs = QFileInfo(environment.interpreter).path();
    QStringList places{folder + "/pyvenv.cfg", folder + "/lib64", programs};
    for (const QFileInfo& file : entriesIn(programs)) {
        if (file.fileName().contains(program)) {
            places.append(file.filePath());
        }
    }
    for (const QFileInfo& headers : entriesIn(folder, {"include"})) {
        places << headers.filePath()
               << headers.filePath() + "/python" + environment.pythonVersion().text();
    }
    if (const QString site = environment.sitePackages(); !site.isEmpty()) {
        places.append(site);
    }
    // Python 3.13 and later write a .gitignore of two lines: a comment and a star.
    const QByteArray ignored = fileContents(folder + "/.gitignore");
    if (ignored.startsWith("# Created by venv") && ignored.count('\n') == 2) {
        places.append(folder + "/.gitignore");
    }
    return places;
}

void addEmptyFolders(OwnFiles& own, const QString& folder) {
    const QFileInfoList entries = entriesIn(folder);
    if (entries.isEmpty()) {
        own.add(folder);
    }
    for (const QFileInfo& entry : entries) {
        if (entry.isDir() && !isLink(entry)) {
            addEmptyFolders(own, entry.filePath());
        }
    }
}

/// conda's records have no hash for the launchers that it makes, or in some versions for any file
/// into which it writes the folder's path.
void addFilesOfConda(OwnFiles& own, const PythonEnvironment& environment) {
    QStringList topFolders;
    for (const QFileInfo& record : condaRecords(environment)) {
        own.add(record.filePath());
        for (const RecordedFile& file : filesInCondaRecord(record, environment)) {
            if (file.sha256.isEmpty() && !file.path.endsWith(".pyc")) {
                own.add(file.path);
            }
            topFolders.append(file.path.mid(environment.folder.size() + 1).section('/', 0, 0));
        }
    }
    topFolders.removeDuplicates();
    for (const QFileInfo& entry : entriesIn(environment.folder)) {
        if (entry.isDir() && !isLink(entry) && topFolders.contains(entry.fileName())) {
            addEmptyFolders(own, entry.filePath());
        }
    }
}

/// The quotes go too, because how venv quotes a path depends on the path.
QByteArray withoutFolder(QByteArray script, const QString& folder) {
    return script.replace(nativePath(folder).toUtf8(), "").replace('\'', "").replace('"', "");
}

bool hasOnlyVenvsSettings(const QString& path) {
    static const QRegularExpression usual(
        R"(^((home|version|executable|command) = .*|include-system-site-packages = false)\r?\n)",
        QRegularExpression::MultilineOption);
    return QString::fromUtf8(fileContents(path)).remove(usual).isEmpty();
}

} // namespace

bool venvIsUnfinished(const PythonEnvironment& environment) {
    if (environment.kind == PythonEnvironment::Kind::Conda ||
        QFileInfo::exists(receiptPath(environment))) {
        return false;
    }
    const bool isMarkedUnfinished = QFileInfo(environment.ownerMarkPath()).size() > 0;
    return environment.kind == PythonEnvironment::Kind::None || isMarkedUnfinished;
}

void addFilesOfNewEnvironment(OwnFiles& own, const PythonEnvironment& environment) {
    if (environment.kind == PythonEnvironment::Kind::Conda) {
        addFilesOfConda(own, environment);
        return;
    }
    for (const QString& place : placesOfVenv(environment)) {
        own.add(place);
    }
}

OwnFiles ownFilesOf(const PythonEnvironment& environment, const Home& home) {
    OwnFiles own = OwnFiles::in(environment.folder);
    if (environment.folder.isEmpty()) {
        return own;
    }
    const QString moved = folderMovedFrom(environment);
    const QString prefix = (moved.isEmpty() ? environment.folder : moved) + '/';
    for (const Journal& journal : Journal::all(home.journals())) {
        if (journal.outcome() == "undone") {
            continue;
        }
        for (const FileChange& change : fileChangesOf(journal)) {
            const QString relative = change.path.mid(prefix.size());
            if (!change.newContents || !change.path.startsWith(prefix) ||
                own.contentsIds.contains(relative)) {
                continue;
            }
            const QByteArray& contents = *change.newContents;
            if (contents.startsWith("# Written by GPU Ready.\n")) {
                own.settings[relative] = QString::fromUtf8(contents);
                own.contentsIds[relative] = sha256Of(contents);
            } else if (!contents.isEmpty() && relative.contains("site-packages/gpuready")) {
                own.contentsIds[relative] = sha256Of(contents);
            }
        }
    }
    return own;
}

void addUneditedVenvFiles(OwnFiles& own, const PythonEnvironment& environment) {
    const QString settings = environment.folder + "/pyvenv.cfg";
    const auto scratch = Scratch::make();
    if (environment.kind != PythonEnvironment::Kind::Venv || own.has(settings) || !scratch) {
        return;
    }
    const QString moved = folderMovedFrom(environment);
    const QString madeIn = moved.isEmpty() ? environment.folder : moved;
    // The prompt in the scripts is the folder's name.
    const QString model = scratch->pathOf(QDir(madeIn).dirName());
    std::ignore = runProcess({environment.interpreter,
                              {"-I", "-B", "-m", "venv", "--without-pip", nativePath(model)},
                              std::chrono::minutes(2),
                              cleanChildEnvironment()},
                             {});
    for (const QString& place : placesOfVenv(environment)) {
        const QFileInfo found(place);
        const QString twin = model + place.mid(environment.folder.size());
        const bool isAsInModel =
            QFileInfo(twin).isFile() &&
            withoutFolder(fileContents(place), madeIn) == withoutFolder(fileContents(twin), model);
        if (isLink(found) || found.isDir() || isAsInModel ||
            isOurActivationScript(place, environment) ||
            (place == settings && hasOnlyVenvsSettings(place))) {
            own.add(place);
        }
    }
}

} // namespace gpuready
