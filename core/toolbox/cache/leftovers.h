// Says what stays on the PC when GPU Ready is uninstalled.
#pragma once

#include "core/base/files/home.h"
#include "core/toolbox/cache/cache_cleaning.h"

namespace gpuready {

struct Leftovers {
    std::vector<Message> lines; ///< What, where and how large.
    qint64 freeableBytes = 0;   ///< Of the cache. No environment needs them.
};

/// Of this home and of those that the user has moved from or to.
[[nodiscard]] Result<Leftovers> measureLeftovers(const Home& home, const std::stop_token& stop);
/// Gives the bytes that it freed.
[[nodiscard]] Result<qint64> freeLeftovers(const Home& home, const std::stop_token& stop);

} // namespace gpuready
