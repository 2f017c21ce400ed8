// Measures and cleans what GPU Ready keeps in its home.
#pragma once

#include "core/toolbox/cache/cache_contents.h"

#include <stop_token>

namespace gpuready {

struct CacheChoice {
    QStringList kinds = cacheKindNames();
    bool force = false; ///< Also what an unfinished run or `undo` needs. Never an environment's.
};

struct CacheUse {
    QString kind;
    qint64 bytes = 0;
    qint64 neededBytes = 0; ///< These stay.
    qint64 freedBytes = 0;  ///< Less than the rest, where environments share files by hard link.
    QStringList keptFiles;  ///< The user's, which cleaning found among ours.
};

/// What cleaning would do, for each chosen kind.
[[nodiscard]] Result<std::vector<CacheUse>>
measureCache(const Home& home, const CacheChoice& choice, const std::stop_token& stop);
/// Takes the run lock, and gives what it did. Safe to repeat after a kill.
[[nodiscard]] Result<std::vector<CacheUse>> cleanCache(const Home& home, const CacheChoice& choice,
                                                       const std::stop_token& stop);

} // namespace gpuready
