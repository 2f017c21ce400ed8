#include "core/python/environment/moved_environment.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/journal/changes.h"
#include "core/model/answers/user_paths.h"
#include "core/platform/file_identity.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/python/environment/child_process.h"
#include "core/python/environment/receipt.h"
#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"
#include "core/python/packages/pip_settings.h"
#include "core/python/packages/wheel_places.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// Empty for a script that finds its folder by itself.
QString folderInActivation(const PythonEnvironment& environment) {
    static const QRegularExpression inShell(
        R"re(^\s*(?:export )?VIRTUAL_ENV=(?|'(/.*)'|"(/[^"$`\\]*)"|(/[^\s$`\\]*))\s*$)re",
        QRegularExpression::MultilineOption);
    static const QRegularExpression inBatch(
        R"re((?|set "?VIRTUAL_ENV=|for %%i in \(")((?:[A-Za-z]:|\\)\\[^"%\r\n\x{fffd}]*)["\r\n])re");
    const bool isWindows = hostOs == OsFamily::Windows;
    const QString script = QString::fromUtf8(
        fileContents(scriptsFolderOf(environment) + (isWindows ? "activate.bat" : "activate")));
    return (isWindows ? inBatch : inShell).match(script).captured(1).replace(R"('"'"')", "'");
}

QString folderInPipSettings(const PythonEnvironment& environment) {
    const QUrl constraints(pipSettingOf(environment, "constraint").value_or(QString()));
    if (constraints.fileName() != constraintsFileName || !constraints.isLocalFile()) {
        return {};
    }
    return QFileInfo(constraints.toLocalFile()).path();
}

/// A share has one name as a mapped drive, and another as a network path.
bool isFolderOf(const PythonEnvironment& environment, const QString& folder) {
    const auto named = identityOfFile(folder + "/pyvenv.cfg");
    const auto own = identityOfFile(environment.folder + "/pyvenv.cfg");
    return (named && own && named->id == own->id && own->names == 1) ||
           isSamePlace(folder, environment.folder);
}

QStringList foldersMovedFrom(const PythonEnvironment& environment) {
    if (environment.kind == PythonEnvironment::Kind::None) {
        return {};
    }
    const Json receipt = parseJson(fileContents(receiptPath(environment)));
    QStringList folders{JsonReader(receipt)["answers"]["dir"].text(),
                        folderInActivation(environment), folderInPipSettings(environment)};
    folders.removeAll(QString());
    std::ranges::transform(folders, folders.begin(), QDir::fromNativeSeparators);
    folders.removeDuplicates();
    folders.removeIf([&](const QString& it) { return isFolderOf(environment, it); });
    return folders;
}

QString withFolderInBatchLine(QString line, const QString& from, const QString& to) {
    const QString escaped = QString(to).replace('%', "%%");
    return line.replace("set VIRTUAL_ENV=" + from, "set \"VIRTUAL_ENV=" + from + '"')
        .replace(from + '"', escaped + '"');
}

QString inSingleQuotes(QString text) {
    return '\'' + text.replace('\'', R"('"'"')") + '\'';
}

QString withFolderInShellLine(QString line, const QString& from, const QString& to) {
    for (const QString& spelling : {inSingleQuotes(from), '"' + from + '"', from}) {
        const qsizetype at = line.indexOf(spelling);
        const QString next = line.mid(at + spelling.size(), 1).trimmed();
        if (at >= 0 && (next.isEmpty() || next == ")")) {
            return line.replace(at, spelling.size(), inSingleQuotes(to));
        }
    }
    return line;
}

/// A path's bytes, one to a character, so that the rest of a script stays as it was saved.
QString asInScript(const QString& folder) {
    return QString::fromLatin1(nativePath(folder).toUtf8());
}

std::vector<FileToWrite> activationScriptsFor(const PythonEnvironment& environment,
                                              const QStringList& oldFolders) {
    const QString newFolder = asInScript(environment.realFolder());
    std::vector<FileToWrite> scripts;
    for (const QFileInfo& script : entriesIn(scriptsFolderOf(environment), {"activate*"})) {
        QStringList lines = QString::fromLatin1(fileContents(script.filePath())).split('\n');
        for (QString& line : lines) {
            for (const QString& old : oldFolders) {
                if (!line.contains("VIRTUAL_ENV")) {
                    continue;
                }
                if (script.suffix() == "bat") {
                    line = withFolderInBatchLine(line, asInScript(old), newFolder);
                } else {
                    line = withFolderInShellLine(line, asInScript(old), newFolder);
                }
            }
        }
        scripts.push_back({QDir::cleanPath(script.filePath()), lines.join('\n').toLatin1()});
    }
    return scripts;
}

/// The launchers that start the Python of an old folder, and that the user has not edited.
QStringList staleLaunchers(const PythonEnvironment& environment, const QStringList& oldFolders) {
    constexpr qint64 largestLauncher = 1'000'000;
    const FileProof proof = proofOfFolder(environment.folder);
    QStringList names;
    for (const QFileInfo& file : entriesIn(QDir::cleanPath(scriptsFolderOf(environment)))) {
        if (isLink(file) || file.size() > largestLauncher ||
            file.fileName().contains("activate", Qt::CaseInsensitive)) {
            continue;
        }
        const QByteArray contents = fileContents(file.filePath());
        const bool namesOldFolder = std::ranges::any_of(oldFolders, [&](const QString& old) {
            return contents.contains(nativePath(old + '/').toUtf8());
        });
        if (namesOldFolder && proof.covers(file)) {
            names.append(file.fileName());
        }
    }
    return names;
}

Result<std::vector<FileToWrite>> launchersFor(const PythonEnvironment& environment,
                                              const QStringList& names,
                                              const Supervision& supervision) {
    std::vector<FileToWrite> launchers;
    if (names.isEmpty()) {
        return launchers;
    }
    const Scratch scratch = TRY(Scratch::make());
    TRY(scratch.write("run_pip.py", fileContents(":/probes/run_pip.py")));
    const QString probe =
        TRY(scratch.write("make_launchers.py", fileContents(":/probes/make_launchers.py")));
    const ProcessOutcome outcome =
        TRY(runProcess({environment.interpreter, QStringList{"-I", "-B", probe} + names,
                        std::chrono::minutes(5), cleanChildEnvironment(), scratch.folder()},
                       supervision.stop));
    if (!outcome.succeeded()) {
        return fail(Failure::Step, error_code::venvFailed,
                    msg("The commands in %1 could not be made again for this folder.")
                        .with(nativePath(environment.folder)),
                    msg("Move the folder back, or set up a new environment."),
                    outcome.explanation());
    }
    for (const QString& name : names) {
        if (const QString made = scratch.pathOf("made/" + name); QFileInfo::exists(made)) {
            launchers.push_back({scriptsFolderOf(environment) + name, fileContents(made)});
        }
    }
    return launchers;
}

} // namespace

QString folderMovedFrom(const PythonEnvironment& environment) {
    return foldersMovedFrom(environment).value(0);
}

bool wasOnceIn(const PythonEnvironment& environment, const QString& folder) {
    return std::ranges::any_of(foldersMovedFrom(environment) +
                                   OwnFiles::in(environment.folder).formerFolders,
                               [&](const QString& it) { return isSamePlace(it, folder); });
}

Result<> adaptToNewFolder(const PythonEnvironment& environment, const Home& home, Journal& journal,
                          const Supervision& supervision) {
    const QStringList oldFolders = foldersMovedFrom(environment);
    OwnFiles own = ownFilesOf(environment, home);
    if (environment.ours) {
        addUneditedVenvFiles(own, environment);
    }
    std::vector<FileToWrite> files =
        TRY(launchersFor(environment, staleLaunchers(environment, oldFolders), supervision));
    for (const FileToWrite& launcher : files) {
        own.add(launcher);
    }
    for (const FileToWrite& script : activationScriptsFor(environment, oldFolders)) {
        if (own.proves(script.path)) {
            own.add(script);
        }
        files.push_back(script);
    }
    own.formerFolders += oldFolders;
    own.formerFolders.removeDuplicates();
    files.insert(files.begin(), own.record());
    if (!folderInPipSettings(environment).isEmpty()) {
        const SettingsChange change =
            changeOfSettings(own, pipSettingsMovedTo(environment.folder, own.settings));
        files.insert(files.end(), change.files.begin(), change.files.end());
    }
    for (const FileToWrite& file : files) {
        TRY(changeFile(journal, file.path, file.contents));
    }
    if (auto receipt = readReceipt(environment)) {
        receipt->answers["dir"] = nativePath(environment.folder);
        TRY(writeReceipt(journal, environment, *receipt));
    }
    return {};
}

} // namespace gpuready
