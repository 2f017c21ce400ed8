// The ways to change the PC, each of which journals the old state first.
#pragma once

#include "core/journal/journal.h"
#include "core/platform/registry_values.h"

namespace gpuready {

/// For a change that the caller is about to make. Null stands for "absent".
[[nodiscard]] Result<> announceChange(Journal& journal, const QString& what, const QString& where,
                                      const Json& oldValue, const Json& newValue);
/// Makes a folder, unless it is there.
[[nodiscard]] Result<> createFolder(Journal& journal, const QString& path);
/// Writes a small file, unless it already has these contents. The journal gets only their hash.
[[nodiscard]] Result<> changeFile(Journal& journal, const QString& path,
                                  const QByteArray& contents);

/// Puts a copy of `source` at `path`. A file that is there moves to `backupFolder`.
[[nodiscard]] Result<> replaceFile(Journal& journal, const QString& path, const QString& source,
                                   const QString& backupFolder);
/// Without a `value`, it deletes the one that is there.
[[nodiscard]] Result<> changeRegistryValue(Journal& journal, const QString& key,
                                           const QString& name,
                                           const std::optional<RegistryValue>& value);

[[nodiscard]] Result<> changePowerPlan(Journal& journal, const QString& id);

/// What undoing did, a sentence for each thing.
struct Reverted {
    std::vector<Message> restored;
    std::vector<Message> kept;   ///< Left on purpose.
    std::vector<Message> failed; ///< Undoing again tries these again.

    /// Adds it to `kept`, once.
    void keep(const Message& sentence) { addNew(kept, {sentence}); }
    void noteChangedSince(const QString& what);
    void noteFailure(const Error& error);
};

/// Takes back a change made by one of the functions above, unless its subject has been changed
/// again since. Safe to repeat, and to call for a change that was announced but never made.
[[nodiscard]] Result<> revertChange(const Json& change, Reverted& report);

} // namespace gpuready
