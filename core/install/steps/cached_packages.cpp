#include "core/install/steps/cached_packages.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/python/packages/installed_files.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Less than this is unpacked sooner than uv is started.
constexpr qint64 bytesWorthUnpackingAhead = 50'000'000;

} // namespace

Lock inFetchOrder(Lock packages) {
    const auto sizeOf = [](const LockedPackage& it) { return it.file.size.value_or(0); };
    std::ranges::stable_sort(packages, {}, sizeOf);
    qint64 allowance = 0;
    for (const LockedPackage& package : packages) {
        allowance += sizeOf(package) / 4;
    }
    auto large = packages.begin();
    for (; large != packages.end() && sizeOf(*large) <= allowance; ++large) {
        allowance -= sizeOf(*large);
    }
    std::reverse(large, packages.end());
    return packages;
}

Result<> CachedPackages::fetch(const Lock& packages) const {
    ArtifactStore& store = context_.store;
    const auto hasArrived = [&](const LockedPackage& it) { return store.hasArrived(it.file); };
    Lock waiting = inFetchOrder(packages);
    Lock fresh;
    qint64 freshBytes = 0;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, hasArrived);
        if (next == waiting.end() && freshBytes >= bytesWorthUnpackingAhead) {
            // If this fails, so will the install, which says why.
            if (tool_.unpackAhead(environment_, TRY(filesOf(fresh)), context_.supervision.stop)) {
                TRY(noteSound(fresh));
            }
            fresh.clear();
            freshBytes = 0;
            continue;
        }
        if (next == waiting.end()) {
            next = waiting.begin();
        }
        const StoredFile stored = TRY(store.get(next->file));
        if (isWheel(stored.path) && !stored.soundAt.isValid()) {
            TRY(checkWheelEntries(stored.path, context_.supervision.stop));
        }
        if (isWheel(stored.path) && stored.isFresh) {
            fresh.push_back(*next);
            freshBytes += next->file.size.value_or(0);
        }
        waiting.erase(next);
    }
    return {};
}

Result<> CachedPackages::install(const Lock& packages, const QString& index) const {
    const std::stop_token& stop = context_.supervision.stop;
    if (auto installed = tool_.install(environment_, TRY(filesOf(packages)), index, stop);
        !installed) {
        if (stop.stop_requested() || !TRY(replaceDamagedWheels(packages))) {
            return installed;
        }
        TRY(tool_.install(environment_, TRY(filesOf(packages)), index, stop));
    }
    if (const Lock altered = TRY(alteredAmong(packages)); !altered.empty()) {
        // From a hashed wheel it is right, even if its RECORD is not or two packages share a file.
        TRY(replaceDamagedWheels(altered));
        TRY(tool_.forget(namesIn(altered), stop));
        TRY(tool_.install(environment_, TRY(filesOf(altered)), index, stop));
    }
    return noteSound(packages);
}

Result<std::vector<PackageFile>> CachedPackages::filesOf(const Lock& packages) const {
    std::vector<PackageFile> files;
    for (const LockedPackage& package : packages) {
        const StoredFile stored = TRY(context_.store.get(package.file));
        files.push_back({package.name, package.version, stored.path});
    }
    return files;
}

/// Hashes those that were taken on trust. Gives whether any had to be fetched again.
Result<bool> CachedPackages::replaceDamagedWheels(const Lock& packages) const {
    bool replaced = false;
    for (const LockedPackage& package : packages) {
        if (TRY(context_.store.get(package.file)).soundAt.isValid()) {
            replaced = TRY(context_.store.checkAgain(package.file)).isFresh || replaced;
        }
    }
    return replaced;
}

Result<Lock> CachedPackages::alteredAmong(const Lock& packages) const {
    const std::stop_token& stop = context_.supervision.stop;
    struct Check {
        const LockedPackage* package;
        QDateTime soundAt;
        QString alteredFile;
    };
    std::vector<Check> checks;
    for (const LockedPackage& package : packages) {
        const StoredFile stored = TRY(context_.store.get(package.file));
        const bool wasHashedAndUnpacked =
            stored.isFresh || (tool_.uv.isEmpty() && !stored.soundAt.isValid());
        if (isWheel(stored.path) && !wasHashedAndUnpacked) {
            checks.push_back({&package, stored.soundAt});
        }
    }
    const auto metadata = environment_.metadataFolders();
    forEachInParallel(checks.size(), 4, [&](std::size_t at) {
        Check& check = checks[at];
        check.alteredFile =
            firstAlteredFile(metadata.value(check.package->name), check.soundAt, stop);
    });
    if (stop.stop_requested()) {
        return cancelled();
    }
    Lock altered;
    for (const Check& check : checks) {
        if (!check.alteredFile.isEmpty()) {
            logLine("altered in the cache, so unpacked again: " + nativePath(check.alteredFile));
            altered.push_back(*check.package);
        }
    }
    return altered;
}

Result<> CachedPackages::noteSound(const Lock& packages) const {
    for (const LockedPackage& package : packages) {
        if (!tool_.uv.isEmpty() && isWheel(package.file.fileName)) {
            context_.store.cache().noteUnpacked(TRY(context_.store.get(package.file)));
        }
    }
    return {};
}

} // namespace gpuready
