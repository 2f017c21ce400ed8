#include "core/journal/changes.h"
#include "core/python/conda.h"
#include "core/python/lock.h"
#include "core/python/package_backup.h"
#include "core/python/package_metadata.h"
#include "core/python/package_tool.h"
#include "core/python/private_tool.h"
#include "core/python/unfinished_packages.h"
#include "core/steps/cached_packages.h"

#include <QUuid>

namespace gpuready {
namespace {

PythonEnvironment environmentOf(const Json& params) {
    return PythonEnvironment::at(params.at("folder").get<QString>());
}

QStringList packagesToRemove(const Json& params, const QMap<QString, QString>& installed) {
    auto conflicts = member<QStringList>(params, "conflicts");
    conflicts.removeIf([&](const QString& name) { return !installed.contains(name); });
    return conflicts;
}

/// Those of "reinstall" that still have a file which is missing or cut short.
QStringList packagesToReinstall(const Json& params) {
    auto names = member<QStringList>(params, "reinstall");
    const auto metadata =
        names.isEmpty() ? QMap<QString, QString>() : environmentOf(params).metadataFolders();
    names.removeIf([&](const QString& it) { return damagedLibraries(metadata.value(it)).empty(); });
    return names;
}

Lock packagesToInstall(const Json& params) {
    const auto lock = params.at("lock").get<Lock>();
    auto installed = environmentOf(params).installedPackages();
    // A conflicting package shares the framework's files, so removing it breaks the framework.
    const bool hasConflict = !packagesToRemove(params, installed).isEmpty();
    const QStringList damaged = packagesToReinstall(params);
    for (const LockedPackage& package : lock) {
        if ((hasConflict && package.guarded) || damaged.contains(package.name)) {
            installed.remove(package.name);
        }
    }
    return missingFrom(installed, lock, true);
}

std::vector<Artifact> filesToInstall(const Json& params) {
    std::vector<Artifact> files;
    for (const LockedPackage& package : inFetchOrder(packagesToInstall(params))) {
        files.push_back(package.file);
    }
    return files;
}

Result<PackageTool> packageToolOf(const Json& params, StepContext& context) {
    if (params.at("uv").is_null()) {
        return PackageTool();
    }
    const auto uv = params.at("uv").get<PrivateTool>();
    TRY(uv.unpack(context.store, context.supervision.stop));
    return PackageTool{uv.program, context.home.uvCache()};
}

/// conda changes the versions of its own packages. It gives up the framework, since its channels
/// do not have the build that is wanted. Gives whether it changed any.
Result<bool> letCondaGoFirst(const Json& params, StepContext& context) {
    const PythonEnvironment environment = environmentOf(params);
    const auto owners = packagesOwnedByConda(environment);
    CondaChange change{.reinstall = !packagesToReinstall(params).isEmpty()};
    for (const LockedPackage& package : owners.isEmpty() ? Lock() : packagesToInstall(params)) {
        if (owners.contains(package.name) && package.guarded) {
            change.remove.append(owners[package.name]);
        } else if (owners.contains(package.name)) {
            change.install[owners[package.name]] = package.version;
        }
    }
    for (const QString& name : member<QStringList>(params, "conflicts")) {
        change.remove += owners.contains(name) ? QStringList(owners[name]) : QStringList();
    }
    if (change.remove.isEmpty() && change.install.isEmpty()) {
        return false;
    }
    context.supervision.report(Activity{msg("conda is changing its own packages")});
    TRY(changeThroughConda(context.journal, environment, change, context.supervision.stop));
    return true;
}

Result<> requireNotCondas(const PythonEnvironment& environment, const QStringList& names) {
    const auto owners = packagesOwnedByConda(environment);
    for (const QString& name : names) {
        if (owners.contains(name)) {
            return fail(
                Failure::Step, "conda-failed",
                msg("conda could not change these packages: %1").with(name),
                msg("Check the connection and conda's channels, or set up a new environment."));
        }
    }
    return {};
}

/// Journals the change, and keeps the packages that it replaces.
Result<> prepareToUndo(const Json& params, StepContext& context) {
    const PythonEnvironment environment = environmentOf(params);
    Json oldVersions = Json::object();
    Json newVersions = Json::object();
    QStringList replaced;
    for (const PackageChange& change : packageChangesOf(params)) {
        oldVersions[change.name.toStdString()] = textOrNull(change.from);
        newVersions[change.name.toStdString()] = textOrNull(change.to);
        replaced += change.from.isEmpty() ? QStringList() : QStringList(change.name);
    }
    TRY(requireNotCondas(environment, replaced));
    QString backup;
    if (!replaced.isEmpty()) {
        // Short, since the packages' own long paths come after it.
        backup = context.home.backups() + '/' + QUuid::createUuid().toString(QUuid::Id128).left(8);
        context.supervision.report(Activity{msg("Keeping the old packages, for undo")});
        TRY(backUpPackages(environment, replaced, backup));
    }
    return context.journal.record({{"record", "change"},
                                   {"what", "packages"},
                                   {"where", environment.folder},
                                   {"old", oldVersions},
                                   {"new", newVersions},
                                   {"backup", textOrNull(backup)}});
}

Result<> installPackages(const Json& params, StepContext& context) {
    const PythonEnvironment environment = environmentOf(params);
    const PackageTool tool = TRY(packageToolOf(params, context));
    const CachedPackages cached(tool, environment, context);
    // Nothing is removed until all that replaces it has arrived.
    Lock packages = packagesToInstall(params);
    TRY(cached.fetch(packages));
    if (TRY(letCondaGoFirst(params, context))) {
        packages = packagesToInstall(params);
        TRY(cached.fetch(packages));
    }
    const QStringList conflicts = packagesToRemove(params, environment.installedPackages());
    QStringList names;
    for (const LockedPackage& package : packages) {
        names.append(package.name);
    }
    TRY(tool.forget(packagesToReinstall(params), context.supervision.stop));
    TRY(prepareToUndo(params, context));
    context.supervision.report(Activity{msg("Unpacking the packages")});
    TRY(markUnfinished(environment, names));
    if (!conflicts.isEmpty()) {
        TRY(tool.uninstall(environment, conflicts, context.supervision.stop));
        context.supervision.report(Warning{
            msg("%1 was removed, because it would hide this build.").with(conflicts.join(", "))});
    }
    TRY(cached.install(packages, member<QString>(params, "index")));
    TRY(markFinished(environment, names));
    if (const Lock missing = packagesToInstall(params); !missing.empty()) {
        return fail(Failure::Step, "install-failed",
                    msg("%1 %2 is not in the environment after it was installed.")
                        .with(missing.front().name, missing.front().version),
                    msg("Check your virus scanner's quarantine, and run it again."));
    }
    return {};
}

} // namespace

std::vector<PackageChange> packageChangesOf(const Json& params) {
    const auto installed = environmentOf(params).installedPackages();
    std::vector<PackageChange> changes;
    for (const LockedPackage& package : packagesToInstall(params)) {
        changes.push_back({package.name, installed.value(package.name), package.version});
    }
    for (const QString& name : packagesToRemove(params, installed)) {
        changes.push_back({name, installed[name], {}});
    }
    return changes;
}

StepKind packagesKind() {
    return {.isDone = [](const Json& params,
                         StepContext&) { return packagesToInstall(params).empty(); },
            .apply = installPackages,
            .files = filesToInstall};
}

} // namespace gpuready
