#include "core/python/unfinished_packages.h"

#include "core/archive/archive_reader.h"
#include "core/archive/entry_paths.h"
#include "core/base/files.h"
#include "core/base/held_files.h"
#include "core/base/requirement.h"
#include "core/base/whole_file.h"
#include "core/platform/system.h"
#include "core/python/package_metadata.h"
#include "core/python/removal.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace gpuready {
namespace {

constexpr const char* uvTemporaryName = ".tmp??????";

QString scriptsFolderOf(const PythonEnvironment& environment) {
    return environment.folder + (hostOs == OsFamily::Windows ? "/Scripts/" : "/bin/");
}

/// The launchers that are made from a wheel's entry_points.txt.
QStringList launchersOf(const QByteArray& entryPoints, const PythonEnvironment& environment) {
    static const QRegularExpression section(R"(\[(?:console|gui)_scripts\]((?:\n(?!\[)|.)*+))");
    static const QRegularExpression entry(R"(^\s*(\w[\w.+-]*)\s*=)",
                                          QRegularExpression::MultilineOption);
    QStringList names;
    for (const auto& scripts : section.globalMatch(QString::fromUtf8(entryPoints))) {
        for (const auto& script : entry.globalMatch(scripts.captured(1))) {
            names.append(script.captured(1));
        }
    }
    if (names.contains("pip")) {
        names.append("pip" + environment.pythonVersion().text());
    }
    for (QString& name : names) {
        name = scriptsFolderOf(environment) + name + (hostOs == OsFamily::Windows ? ".exe" : "");
    }
    return names;
}

QStringList placesOfWheel(const QString& wheel, const PythonEnvironment& environment) {
    static const QRegularExpression movedLater(R"(^[^/]+\.data/(\w+)/(.+))");
    const QString site = environment.sitePackages() + '/';
    const QMap<QString, QString> destinations{{"scripts", scriptsFolderOf(environment)},
                                              {"data", environment.folder + '/'}};
    QStringList places;
    auto reader = ArchiveReader::open(wheel, {});
    while (const auto entry = reader ? reader->next().value_or(std::nullopt) : std::nullopt) {
        if (leavesFolder(entry->path)) {
            return {}; // It was never installed.
        }
        places.append(site + entry->path);
        if (const auto moved = movedLater.match(entry->path); moved.hasMatch()) {
            places.append(destinations.value(moved.captured(1), site) + moved.captured(2));
        } else if (entry->path.endsWith(".dist-info/WHEEL")) {
            for (const char* added :
                 {"INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}) {
                places.append(site + entry->path.chopped(5) + added);
            }
        } else if (entry->path.endsWith(".dist-info/entry_points.txt")) {
            QByteArray text;
            std::ignore = reader->read([&](QByteArrayView bytes) {
                text.append(bytes);
                return Result<>();
            });
            places += launchersOf(text, environment);
        }
    }
    return places;
}

QSet<QString> filesOfOthers(const PythonEnvironment& environment, const QStringList& names) {
    QSet<QString> files;
    const auto metadata = environment.metadataFolders();
    for (auto it = metadata.cbegin(); it != metadata.cend(); ++it) {
        for (const RecordedFile& file :
             names.contains(it.key()) ? std::vector<RecordedFile>() : recordedFiles(it.value())) {
            files.insert(file.path);
        }
    }
    return files;
}

void removeUvTemporaries(const QString& folder, QDirIterator::IteratorFlags depth) {
    std::vector<QFileInfo> found;
    for (QDirIterator it(folder, {uvTemporaryName}, QDir::AllEntries | QDir::Hidden, depth);
         it.hasNext();) {
        found.push_back(it.nextFileInfo());
    }
    for (const QFileInfo& it : found) {
        if (it.isDir() && !it.isSymbolicLink() && !it.isJunction()) {
            QDir(it.filePath()).removeRecursively();
        } else {
            QFile::remove(it.filePath());
        }
    }
}

/// What is left of a package whose removal stopped at a file in use. Python would still find it.
Result<> removeHalfRemoved(const QString& site, const QStringList& names) {
    for (const QFileInfo& metadata : QDir(site).entryInfoList({"*.dist-info"}, QDir::Dirs)) {
        if (names.contains(normalisedPackageName(metadata.fileName().section('-', 0, 0))) &&
            !QFileInfo::exists(metadata.filePath() + "/METADATA")) {
            TRY(removeTree(metadata.filePath()));
        }
    }
    return {};
}

/// Those that look installed but may not be. One with no metadata needs no mark to be found
/// missing.
QStringList halfThereBesides(const QStringList& names, const PythonEnvironment& environment) {
    QStringList others = environment.unfinishedPackages();
    const auto metadata = environment.metadataFolders();
    others.removeIf(
        [&](const QString& it) { return names.contains(it) || !metadata.contains(it); });
    return others;
}

Result<> writeInstallingList(const PythonEnvironment& environment, const QStringList& names) {
    return writeFile(environment.installingListPath(), names.join('\n').toUtf8() + '\n');
}

} // namespace

Result<> markUnfinished(const PythonEnvironment& environment, const QStringList& names) {
    return writeInstallingList(environment, halfThereBesides(names, environment) + names);
}

Result<> markFinished(const PythonEnvironment& environment, const QStringList& names) {
    if (const QStringList others = halfThereBesides(names, environment); !others.isEmpty()) {
        return writeInstallingList(environment, others);
    }
    QFile::remove(environment.installingListPath());
    return {};
}

Result<> removeUnfinishedPackages(const PythonEnvironment& environment, const QStringList& wheels) {
    const QString site = environment.sitePackages();
    removeUnfinishedSaves(environment.installingListPath());
    if (!QFileInfo::exists(environment.installingListPath()) || site.isEmpty()) {
        return {};
    }
    QFile::remove(environment.folder + "/.lock");
    removeUvTemporaries(site, QDirIterator::Subdirectories);
    removeUvTemporaries(scriptsFolderOf(environment), QDirIterator::NoIteratorFlags);

    const QStringList names = environment.unfinishedPackages();
    const QSet<QString> shared = filesOfOthers(environment, names);
    for (const QString& wheel : wheels) {
        const QString name = normalisedPackageName(QFileInfo(wheel).fileName().section('-', 0, 0));
        for (const QString& place :
             names.contains(name) ? placesOfWheel(wheel, environment) : QStringList()) {
            if (QFileInfo(place).isFile() && !shared.contains(place)) {
                TRY(removeWhenFree(place));
            }
            // Each goes only if it is empty, or was never made.
            for (QString folder = QFileInfo(place).path();
                 folder != site && folder.size() > environment.folder.size() &&
                 (QDir().rmdir(folder) || !QFileInfo::exists(folder));) {
                folder = QFileInfo(folder).path();
            }
        }
    }
    return removeHalfRemoved(site, names);
}

void removeUnfinishedUnpacking(const QString& uvCache) {
    removeUvTemporaries(uvCache, QDirIterator::NoIteratorFlags);
}

} // namespace gpuready
