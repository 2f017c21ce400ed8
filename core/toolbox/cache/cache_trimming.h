// Keeps the cache of a PC that nobody looks after from outgrowing its environments.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"

#include <stop_token>

namespace gpuready {

/// What a run or `undo` still needs stays.
[[nodiscard]] Result<> trimCache(const Home& home, const std::stop_token& stop);

} // namespace gpuready
