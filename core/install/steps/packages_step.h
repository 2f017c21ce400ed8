// Installs locked packages into an environment, and keeps what they replace for undo.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/python/environment/private_tool.h"
#include "core/python/packages/lock.h"

namespace gpuready {

/// An empty version is "not installed".
struct PackageChange {
    QString name;
    QString from;
    QString to;
    QStringList neededBy; ///< Installed packages that stay, and depend on the one that is there.
    QStringList breaks;   ///< Those of them that do not accept the new version.

    /// Nothing for a package that is only added, or installed again as it was.
    [[nodiscard]] std::vector<Message> sentences() const;
};
struct PackagesStep {
    static constexpr StepTraits traits{.name = "packages", .weight = 5};

    QString folder;
    std::optional<PrivateTool> uv; ///< Without it, pip does the work.
    QString index;                 ///< Asked only for what building a source archive needs.
    Lock lock;
    QStringList softPins;     ///< Those that the catalog had when the lock was made.
    QStringList conflicts;    ///< Removed if they are there, since they would hide a framework.
    QStringList reinstall;    ///< Installed again if a file is missing or cut short.
    QStringList replaceEdits; ///< Installed again if a file has been edited.
    /// Installed from another file of the same version, each with what `installTimeOf` gave then.
    QMap<QString, qint64> fromOtherFiles;
    QStringList obsolete; ///< An earlier run installed them, and nothing needs them any more.

    [[nodiscard]] static PackagesStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
    [[nodiscard]] static Result<> undo(const Json& change, UndoContext& context);

    /// What it would do to its environment as that is now.
    [[nodiscard]] std::vector<PackageChange> changes() const;
};

/// In milliseconds since 1970. It changes whenever the package is installed again.
[[nodiscard]] qint64 installTimeOf(const QString& package, const QString& folder);

} // namespace gpuready
