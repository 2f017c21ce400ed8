// Lists what GPU Ready keeps in its home, and what still needs each thing.
#pragma once

#include "core/base/error.h"
#include "core/base/files/home.h"
#include "core/python/environment/file_proof.h"

namespace gpuready {

/// As `cache clean` takes them: downloads, partial, uv, pythons, backups.
[[nodiscard]] QStringList cacheKindNames();
[[nodiscard]] Message cacheKindTitle(const QString& kind);

/// A file or folder that GPU Ready put into its home.
struct CacheEntry {
    enum class Need : std::uint8_t {
        None,
        Run,        ///< To continue a run, or to undo one.
        Environment ///< An environment runs on it.
    };
    QString kind;
    QString path;
    Need need = Need::None;
    /// For a folder that may hold files of the user's too: those that are not.
    std::optional<FileProof> proof;
};

[[nodiscard]] std::vector<CacheEntry> cacheEntries(const Home& home);

} // namespace gpuready
