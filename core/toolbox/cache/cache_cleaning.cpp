#include "core/toolbox/cache/cache_cleaning.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/install/run/run.h"
#include "core/platform/file_identity.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/package_backup.h"

#include <algorithm>
#include <map>

namespace gpuready {
namespace {

bool mayGo(const CacheEntry& entry, const CacheChoice& choice) {
    return choice.kinds.contains(entry.kind) &&
           (entry.need == CacheEntry::Need::None ||
            (entry.need == CacheEntry::Need::Run && choice.force));
}

class Tally {
public:
    /// A file counts once in its kind, and is freed when the last of its names goes.
    void add(const QFileInfo& path, const CacheEntry& entry, bool mayGo, CacheUse& use) {
        if (path.isDir() && !isLink(path)) {
            for (const QFileInfo& inside : entriesIn(path.filePath())) {
                add(inside, entry, mayGo, use);
            }
        } else if (const auto file = identityOfFile(path.filePath())) {
            const bool goes = mayGo && (!entry.proof || entry.proof->covers(path));
            Seen& seen = seen_[file->id];
            if (seen.kind != use.kind) {
                seen.kind = use.kind;
                use.bytes += file->bytes;
                if (!goes) {
                    use.neededBytes += file->bytes;
                }
            }
            if (goes) {
                ++seen.namesGoing;
                if (seen.namesGoing == file->names) {
                    use.freedBytes += file->bytes;
                }
            }
        }
    }

private:
    struct Seen {
        QString kind;
        qint64 namesGoing = 0;
    };
    std::map<std::pair<quint64, quint64>, Seen> seen_;
};

Result<std::vector<CacheUse>> usesOf(const std::vector<CacheEntry>& entries,
                                     const CacheChoice& choice, const std::stop_token& stop) {
    Tally tally;
    std::vector<CacheUse> uses;
    QStringList kinds = cacheKindNames();
    kinds.removeIf([&](const QString& it) { return !choice.kinds.contains(it); });
    for (const QString& kind : kinds) {
        CacheUse use{kind};
        for (const CacheEntry& entry : entries) {
            if (stop.stop_requested()) {
                return cancelled();
            }
            if (entry.kind == kind) {
                tally.add(QFileInfo(entry.path), entry, mayGo(entry, choice), use);
            }
        }
        uses.push_back(use);
    }
    return uses;
}

/// Its program goes first, so that half a Python is never taken for a whole one.
Result<QStringList> removePython(const QString& folder, const FileProof& proof) {
    for (const char* programs : {"", "/bin", "/python", "/python/bin", "/tools"}) {
        for (const QFileInfo& program : entriesIn(folder + programs, {"python*"})) {
            if (!program.isDir() && proof.covers(program)) {
                TRY(removeWhenFree(program.filePath()));
            }
        }
    }
    return removeProvenFiles(folder, proof);
}

/// Gives the user's files in it, which stay.
Result<QStringList> removeEntry(const CacheEntry& entry) {
    if (entry.kind == "backups") {
        return dropBackup(entry.path);
    }
    if (entry.proof) {
        return removePython(entry.path, *entry.proof);
    }
    QString path = entry.path;
    // A folder is renamed first, so that half an unpacked wheel is never taken for a whole one.
    if (QFileInfo(path).isDir() && !path.endsWith(".part")) {
        path += ".part";
        TRY(removeTree(path));
        TRY(movePath(entry.path, path));
    }
    TRY(removeTree(path));
    if (entry.kind != "partial") {
        removeFolderIfEmpty(QFileInfo(path).path());
    }
    return {};
}

} // namespace

Result<std::vector<CacheUse>> measureCache(const Home& home, const CacheChoice& choice,
                                           const std::stop_token& stop) {
    return usesOf(cacheEntries(home), choice, stop);
}

Result<std::vector<CacheUse>> cleanCache(const Home& home, const CacheChoice& choice,
                                         const std::stop_token& stop) {
    const auto run = TRY(Run::start(home));
    const std::vector<CacheEntry> entries = cacheEntries(home);
    auto uses = TRY(usesOf(entries, choice, stop));
    for (const CacheEntry& entry : entries) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (mayGo(entry, choice)) {
            const QStringList kept = TRY(removeEntry(entry));
            std::ranges::find(uses, entry.kind, &CacheUse::kind)->keptFiles += kept;
        }
    }
    return uses;
}

} // namespace gpuready
