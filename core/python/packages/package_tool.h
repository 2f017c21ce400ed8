// Runs uv or pip to pick versions, and to install and remove packages.
#pragma once

#include "core/base/error.h"
#include "core/platform/process.h"
#include "core/python/environment/environment.h"
#include "core/python/packages/wheel_files.h"

namespace gpuready {

struct VersionQuery {
    QStringList requirements;
    QStringList constraints;
    QString index;       ///< Empty to use none.
    QList<QUrl> folders; ///< Of wheels on this computer.
    WheelTarget target;
    QMap<QString, QString> installed; ///< Versions that uv keeps if they will do.
    bool allowSource = false;
};

/// The tools for building one source package.
struct ToolsQuery {
    QStringList requirements;
    QStringList constraints;
    QString index;
    QList<QUrl> folders;
    QMap<QString, QString> present; ///< The versions of packages that must not be installed again.
    QDate asOf;                     ///< Only uv can go by it.
    QStringList undated;            ///< The packages that it does not hold for.
};

struct PackageFile {
    QString name;
    QString version;
    QString path;
};

/// uv, or pip where uv cannot be had. It picks versions and installs packages. It downloads only
/// build tools.
struct PackageTool {
    QString uv; ///< Empty for pip.
    QString cacheFolder;

    /// Name → version. A conflict, as opposed to a network fault, is Failure::NoFit.
    [[nodiscard]] Result<QMap<QString, QString>> pickVersions(const QString& interpreter,
                                                              const VersionQuery& query,
                                                              const std::stop_token& stop) const;
    /// They must all be in one folder.
    [[nodiscard]] Result<> installWheels(const PythonEnvironment& environment,
                                         const std::vector<PackageFile>& wheels,
                                         const std::stop_token& stop) const;

    /// `index` is asked only for what building them needs.
    [[nodiscard]] Result<> installSources(const PythonEnvironment& environment,
                                          const std::vector<PackageFile>& archives,
                                          const QString& index, const std::stop_token& stop) const;

    /// Downloads them, with all that they need, into a folder of their own.
    [[nodiscard]] Result<ProcessOutcome> installInto(const QString& folder,
                                                     const QString& interpreter,
                                                     const ToolsQuery& query,
                                                     const std::stop_token& stop) const;
    [[nodiscard]] Result<> uninstall(const PythonEnvironment& environment,
                                     const QStringList& packages,
                                     const std::stop_token& stop) const;
};

/// The index that this interpreter's pip uses when none is named.
[[nodiscard]] Result<QString> defaultIndexOf(const QString& interpreter,
                                             const std::stop_token& stop);

} // namespace gpuready
