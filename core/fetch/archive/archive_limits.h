// How far an archive may expand.
#pragma once

#include <QtGlobal>

namespace gpuready {

/// Real wheels and Pythons grow three to five times.
inline constexpr qint64 mostExpansion = 100;
/// Even an empty file takes room.
inline constexpr qint64 bytesPerArchiveEntry = 1024;

[[nodiscard]] constexpr qint64 mostUnpackedBytes(qint64 packedBytes) {
    constexpr qint64 alwaysAllowed = 64LL << 20;
    return alwaysAllowed + (mostExpansion * packedBytes);
}

} // namespace gpuready
