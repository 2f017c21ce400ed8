// Takes back a journal's changes to an environment's packages.
#pragma once

#include "core/journal/changes.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// What taking one back would do to the environment as that is now.
struct PackageReversal {
    PythonEnvironment environment;
    QStringList removed;
    QStringList replaced;
    QStringList oldPins;     ///< Of `replaced`, as "name==version".
    QStringList stillNeeded; ///< Added by the run, but packages that came later depend on them.
    QString backup;          ///< Empty if there is none, or it is gone.
    /// Set if nothing may be touched: packages are chosen to fit each other.
    Message whyNot;
};

/// `changedByRun` names the packages of all the run's changes, which do not count as later ones.
[[nodiscard]] PackageReversal reversalOf(const Json& change, const QStringList& changedByRun);
[[nodiscard]] Result<> carryOut(const PackageReversal& reversal, const Json& change,
                                Reverted& report);

/// Name → version, of all that these changes installed.
[[nodiscard]] QMultiMap<QString, QString> packagesInstalledBy(const std::vector<Json>& changes);
/// Those in an environment that neither its making nor `installedByRun` accounts for.
[[nodiscard]] QStringList packagesAddedSince(const PythonEnvironment& environment,
                                             const QMultiMap<QString, QString>& installedByRun);

} // namespace gpuready
