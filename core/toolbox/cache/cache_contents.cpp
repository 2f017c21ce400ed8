#include "core/toolbox/cache/cache_contents.h"

#include "core/base/json/json_reader.h"
#include "core/fetch/archive/unpack.h"
#include "core/fetch/store/cache.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/undo/run_contents.h"
#include "core/model/answers/user_paths.h"
#include "core/python/environment/child_process.h"
#include "core/python/environment/private_tool.h"
#include "core/python/environment/removal.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

using Need = CacheEntry::Need;

/// What the environments and the journals depend on.
struct InUse {
    QStringList basesOfEnvironments;
    QStringList pathsOfRuns;
    QStringList filesOfRuns;
    QStringList filesEverFetched;
    QMap<QString, Artifact> archivesOfPythons; ///< By the folder that each was unpacked to.

    explicit InUse(const Home& home) {
        for (const PythonEnvironment& environment : findEnvironments({home, {}, {}})) {
            basesOfEnvironments.append(environment.baseFolder());
        }
        for (const Journal& run : allRuns(home)) {
            addDownloadsOf(run);
            if (run.outcome() != "undone") {
                addRun(run);
            }
        }
    }

    void addDownloadsOf(const Journal& run) {
        for (const Artifact& file : filesOfRun(run)) {
            filesEverFetched.append(file.distinctName());
        }
        for (const Step& step : stepsOfRun(run)) {
            if (const auto* unpacked = step.as<PrivatePythonStep>()) {
                archivesOfPythons[unpacked->python.folder] = unpacked->python.archive;
            }
        }
    }

    void addRun(const Journal& run) {
        const auto environment = PythonEnvironment::at(folderOfRun(run));
        const bool isUnfinished =
            run.outcome().isEmpty() || QFileInfo::exists(environment.installingListPath());
        // It may be on a drive that is unplugged just now, or have been moved far away.
        const bool isOutOfReach = environment.kind == PythonEnvironment::Kind::None;
        if (isUnfinished) {
            for (const Artifact& file : filesOfRun(run)) {
                filesOfRuns << file.fileName << file.distinctName();
            }
        }
        if (isUnfinished || isOutOfReach) {
            for (const Step& step : stepsOfRun(run)) {
                if (const auto* venv = step.as<VenvStep>()) {
                    pathsOfRuns.append(venv->interpreter);
                }
            }
        }
        for (const Json& change : run.records("change")) {
            pathsOfRuns.append(JsonReader(change)["backup"].text());
        }
    }

    [[nodiscard]] Need onFolder(const QString& folder) const {
        const auto isInside = [&](const QString& path) { return liesIn(path, folder); };
        if (std::ranges::any_of(basesOfEnvironments, isInside)) {
            return Need::Environment;
        }
        return std::ranges::any_of(pathsOfRuns, isInside) ? Need::Run : Need::None;
    }

    /// The parts of an unfinished download all start with its name.
    [[nodiscard]] Need onDownload(const QString& name) const {
        const auto isItsFile = [&](const QString& file) { return name.startsWith(file); };
        return std::ranges::any_of(filesOfRuns, isItsFile) ? Need::Run : Need::None;
    }
};

QFileInfoList entriesMatching(const QString& folder, const QString& pattern) {
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
    QFileInfoList entries = entriesIn(folder);
    entries.removeIf(
        [&](const QFileInfo& it) { return isLink(it) || !it.fileName().contains(whole); });
    return entries;
}

/// cache/pins stays: it is small, and a file that was pinned must never change.
void addDownloads(std::vector<CacheEntry>& entries, const Home& home, const InUse& inUse) {
    const Cache cache(home.cache());
    for (const QFileInfo& hash : entriesMatching(home.cache() + "/sha256", "[0-9a-f]{64}")) {
        for (const QFileInfo& file : entriesIn(hash.filePath())) {
            if (cache.knownSizeOf({.fileName = file.fileName(), .sha256 = hash.fileName()}) ||
                contentsIdOf(file) == hash.fileName()) {
                entries.push_back(
                    {"downloads", file.filePath(), inUse.onDownload(file.fileName())});
            }
        }
    }
    // Half a file has no hash to go by, so these are known by their names.
    for (const QFileInfo& file : entriesIn(home.cache() + "/incoming")) {
        const QString name = file.fileName();
        if (file.isFile() && (name.endsWith(".part") || name.contains(".part.json") ||
                              inUse.filesEverFetched.contains(name))) {
            entries.push_back({"partial", file.filePath(), inUse.onDownload(name)});
        }
    }
}

void addUnpackedWheels(std::vector<CacheEntry>& entries, const Home& home) {
    for (const QFileInfo& entry :
         entriesMatching(
             home.uvCache(),
             R"([a-z-]+-v\d+(\.part)?|resolving|CACHEDIR\.TAG|\.gitignore|\.lock|\.tmp\w{6})") +
             entriesMatching(home.cache(), R"(uv\.part|uv-unpacking(\.part)?|unpacked\.part)") +
             entriesMatching(home.cache(), R"(nvcc-[\d.]+-[0-9a-f]{8}(\.part)*)") +
             entriesMatching(Cache(home.cache()).unpackedFolders(),
                             R"([0-9a-f]{12}(\.json|\.part)?)") +
             entriesMatching(home.cache() + "/unpacked", "[0-9a-f]{64}")) {
        entries.push_back({"uv", entry.filePath()});
    }
}

/// Release 0.1.0 kept no record of a Python's files, so its archive is asked.
FileProof proofOfPython(const QString& folder, const Home& home, const InUse& inUse) {
    FileProof proof = proofOfFolder(folder);
    OwnFiles own{folder};
    if (QFileInfo::exists(own.recordPath()) || !inUse.archivesOfPythons.contains(folder)) {
        return proof;
    }
    const QString archive = Cache(home.cache()).pathOf(inUse.archivesOfPythons[folder]);
    const auto scratch = Scratch::make();
    if (scratch && unpackArchive(archive, scratch->pathOf("python"), {})) {
        own.addTree(scratch->pathOf("python"));
        proof.addOwnFiles(own);
    }
    return proof;
}

void addPythonsAndBackups(std::vector<CacheEntry>& entries, const Home& home, const InUse& inUse) {
    const QString backupName = "[0-9a-f]{8}";
    for (const QFileInfo& folder : entriesMatching(home.tools(), ".*python.*")) {
        const QString path = folder.filePath();
        if (folder.isDir() && !path.endsWith(".part") && !path.endsWith(".unpacking")) {
            const Need need = inUse.onFolder(path);
            entries.push_back(
                {"pythons", path, need,
                 need == Need::Environment ? FileProof() : proofOfPython(path, home, inUse)});
        }
    }
    for (const QFileInfo& folder : entriesMatching(home.backups(), backupName)) {
        const QString path = folder.filePath();
        entries.push_back({"backups", path, inUse.onFolder(path), proofOfFolder(path)});
    }
    for (const QFileInfo& folder :
         entriesMatching(home.tools(),
                         R"((python|uv)-[\d.]+-(linux|windows)(\.part|\.unpacking)+)") +
             entriesMatching(home.backups(), backupName + R"(\.part)")) {
        entries.push_back({"partial", folder.filePath()});
    }
}

} // namespace

QStringList cacheKindNames() {
    return {"downloads", "partial", "uv", "pythons", "backups"};
}

Message cacheKindTitle(const QString& kind) {
    const QList<Message> titles{msg("Downloads"), msg("Unfinished files"), msg("Unpacked wheels"),
                                msg("Private Pythons"), msg("Backups for undo")};
    return titles.value(cacheKindNames().indexOf(kind));
}

std::vector<CacheEntry> cacheEntries(const Home& home) {
    const InUse inUse(home);
    std::vector<CacheEntry> entries;
    addDownloads(entries, home, inUse);
    addUnpackedWheels(entries, home);
    addPythonsAndBackups(entries, home, inUse);
    return entries;
}

} // namespace gpuready
