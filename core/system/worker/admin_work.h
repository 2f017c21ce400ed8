#pragma once

#include "core/base/json/json_reader.h"
#include "core/journal/journal.h"

namespace gpuready {

/// The request that takes back a run's machine-wide changes. Every other is named after its step.
inline constexpr const char* undoRequest = "undo";

/// The elevated side of one step. The request is {"kind", "run", …} and is not trusted: it never
/// holds a command line or a place to write. A failure is the reply's "error". `vouchedFor` has the
/// hashes of archives that were named when the rights were given.
[[nodiscard]] Json performAdminWork(const Json& request, const QStringList& vouchedFor);

/// Where the worker records that run's changes. Every user may read it.
[[nodiscard]] QString machineJournalPath(const QString& run);

struct AdminTask {
    JsonReader request;
    Journal& journal;
    QStringList vouchedFor;
    QString staging; ///< An empty folder that only administrators can write in.
    QString backups;
};

[[nodiscard]] Result<Json> runVendorInstaller(const AdminTask& task);
[[nodiscard]] Result<Json> placeCudnn(const AdminTask& task);
[[nodiscard]] Result<Json> putToolkitFirst(const AdminTask& task);
[[nodiscard]] Result<Json> hideDriverUpdates(const AdminTask& task);
[[nodiscard]] Result<Json> setDriverPolicy(const AdminTask& task);

} // namespace gpuready
