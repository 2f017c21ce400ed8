#include "core/toolbox/cache/leftovers.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/run/homes.h"

#include <QFileInfo>

namespace gpuready {
namespace {

std::vector<Home> homesThatExist(const Home& home) {
    std::vector<Home> homes = homesBeside(home);
    std::erase_if(homes, [](const Home& it) { return !QFileInfo::exists(it.root); });
    return homes;
}

qint64 freedBy(const std::vector<CacheUse>& uses) {
    qint64 bytes = 0;
    for (const CacheUse& use : uses) {
        bytes += use.freedBytes;
    }
    return bytes;
}

} // namespace

Result<Leftovers> measureLeftovers(const Home& home, const std::stop_token& stop) {
    Leftovers left;
    for (const PythonEnvironment& environment : findEnvironments({home, {}, {}})) {
        if (environment.ours) {
            left.lines.push_back(msg("An environment of %1, in %2")
                                     .with(sizeText(bytesUnder(environment.folder)),
                                           nativePath(environment.folder)));
        }
    }
    for (const Home& each : homesThatExist(home)) {
        if (const qint64 bytes = bytesUnder(each.tools()); bytes > 0) {
            left.lines.push_back(msg("%1 of Pythons and tools, which environments may need, in %2")
                                     .with(sizeText(bytes), nativePath(each.tools())));
        }
        if (const qint64 bytes = bytesUnder(each.sources()); bytes > 0) {
            left.lines.push_back(msg("%1 of projects' source code, in %2")
                                     .with(sizeText(bytes), nativePath(each.sources())));
        }
        if (const qint64 bytes = bytesUnder(each.models()); bytes > 0) {
            left.lines.push_back(msg("%1 of models that your programs downloaded, in %2")
                                     .with(sizeText(bytes), nativePath(each.models())));
        }
        const qint64 cacheBytes = bytesUnder(each.cache()) + bytesUnder(each.backups());
        left.lines.push_back(msg("%1 of downloads and backups, with the logs, in %2")
                                 .with(sizeText(cacheBytes), nativePath(each.root)));
        left.freeableBytes += freedBy(TRY(measureCache(each, {}, stop)));
    }
    return left;
}

Result<qint64> freeLeftovers(const Home& home, const std::stop_token& stop) {
    qint64 bytes = 0;
    for (const Home& each : homesThatExist(home)) {
        bytes += freedBy(TRY(cleanCache(each, {}, stop)));
    }
    return bytes;
}

} // namespace gpuready
