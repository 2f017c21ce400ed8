// Keeps passwords and tokens out of a journal's first record.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"

// Journals are kept, and are shown to others, so their addresses have no password or token. An
// unfinished run needs those to continue: until it ends, they are in a file beside its journal.

namespace gpuready {

/// Gives the opening as the journal may hold it, and keeps the whole one aside if that differs.
[[nodiscard]] Result<Json> setSecretsAside(const QString& journal, const Json& opening);
/// The whole opening if it was kept, and otherwise the one that is given.
[[nodiscard]] Json withSecretsRestored(const QString& journal, const Json& opening);
/// The journals in `folder` for which a whole opening is kept.
[[nodiscard]] QStringList journalsWithSecrets(const QString& folder);
void dropSecrets(const QString& journal);

} // namespace gpuready
