#include "core/install/run/needs.h"

#include "core/base/files/files.h"
#include "core/python/packages/shared_files.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr qint64 smallFilesAllowance = 400'000'000;

/// Small wheels grow up to about four times when unpacked, and CUDA's about twice.
qint64 unpackedEstimate(qint64 wheelBytes) {
    return std::min(4 * wheelBytes, (2 * wheelBytes) + smallFilesAllowance);
}

} // namespace

Needs needsOf(const std::vector<Step>& steps, const QString& environment,
              const ArtifactStore& store, const Look& look, const std::vector<Artifact>& coming) {
    Needs needs;
    for (const Step& step : steps) {
        if (const auto files = step.files(); !files.empty() && !step.isDone(look)) {
            needs.files.insert(needs.files.end(), files.begin(), files.end());
            needs.rights = needs.rights || step.needsRightsToGoOn();
        }
    }
    qint64 all = 0;
    qint64 uncached = 0;
    qint64 packed = 0;
    for (const Artifact& file : needs.files) {
        const qint64 size = file.size.value_or(0);
        all += size;
        if (std::ranges::count(coming, file.fileName, &Artifact::fileName) > 0) {
            continue;
        }
        if (store.cache().seemsToHold(file)) {
            if (file.isWantedUnpacked && !QFileInfo::exists(store.cache().unpackedFolder(file))) {
                packed += size;
            }
            continue;
        }
        uncached += size;
        packed += size;
        if (!file.urls.value(0).isLocalFile() && !store.userFiles().contains(file.fileName)) {
            needs.downloadBytes += size;
            needs.hasUnknownSizes = needs.hasUnknownSizes || !file.size;
        }
    }
    // Wheels are unpacked into our folder, whether or not they have to be fetched.
    needs.homeBytes = uncached + unpackedEstimate(packed);
    if (!onSameDrive(environment, look.home.root)) {
        needs.environmentBytes = unpackedEstimate(all);
    } else if (mayShareFiles(PythonEnvironment::at(environment))) {
        needs.homeBytes += std::min(4 * all, smallFilesAllowance);
    } else {
        needs.homeBytes += unpackedEstimate(all);
    }
    return needs;
}

Result<> requireRoomFor(const Needs& needs, const QString& environment, const Home& home) {
    TRY(requireFreeSpace(environment, needs.environmentBytes));
    return requireFreeSpace(home.root, needs.homeBytes);
}

} // namespace gpuready
