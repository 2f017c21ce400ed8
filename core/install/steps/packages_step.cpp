#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/install/steps/cached_packages.h"
#include "core/journal/changes.h"
#include "core/python/conda/conda.h"
#include "core/python/environment/file_proof.h"
#include "core/python/environment/private_tool.h"
#include "core/python/packages/dependencies.h"
#include "core/python/packages/installed_files.h"
#include "core/python/packages/lock.h"
#include "core/python/packages/package_backup.h"
#include "core/python/packages/package_tool.h"
#include "core/python/packages/shared_files.h"
#include "core/python/packages/unfinished_packages.h"

#include <QUuid>

#include <algorithm>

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

/// Those of "reinstall" that still have a file which is missing or cut short, and those of
/// "replace_edits" that still have an edited one.
QStringList packagesToReinstall(const Json& params) {
    const auto damaged = member<QStringList>(params, "reinstall");
    const auto edited = member<QStringList>(params, "replace_edits");
    if (damaged.isEmpty() && edited.isEmpty()) {
        return {};
    }
    const auto metadata = environmentOf(params).metadataFolders();
    QStringList names = damagedAmong(damaged, metadata);
    for (const QString& name : edited) {
        if (!changedFilesOf(metadata.value(name)).edited.isEmpty()) {
            names.append(name);
        }
    }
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
                Failure::Step, error_code::condaFailed,
                msg("conda could not change these packages: %1").with(name),
                msg("Check the connection and conda's channels, or set up a new environment."));
        }
    }
    return {};
}

struct Backup {
    QString folder;
    QStringList changedFiles; ///< Relative paths of those that were not as they were installed.
};

/// Journals the change, and keeps all that it replaces.
Result<Backup> prepareToUndo(const Json& params, const QStringList& wheels, StepContext& context) {
    const PythonEnvironment environment = environmentOf(params);
    auto others = environment.installedPackages();
    Json oldVersions = Json::object();
    Json newVersions = Json::object();
    QStringList replaced;
    for (const PackageChange& change : packageChangesOf(params)) {
        oldVersions[change.name.toStdString()] = textOrNull(change.from);
        newVersions[change.name.toStdString()] = textOrNull(change.to);
        others.remove(change.name);
        if (!change.from.isEmpty()) {
            replaced.append(change.name);
        }
        for (const Message& sentence : change.sentences()) {
            context.supervision.report(Warning{sentence});
        }
    }
    TRY(requireNotCondas(environment, replaced));
    const QStringList inTheWay = filesInTheWay(environment, wheels, replaced);
    Backup backup;
    if (!replaced.isEmpty() || !inTheWay.isEmpty()) {
        // Short, since the packages' own long paths come after it.
        backup.folder =
            context.home.backups() + '/' + QUuid::createUuid().toString(QUuid::Id128).left(8);
        context.supervision.report(Activity{msg("Keeping the old packages, for undo")});
        backup.changedFiles = TRY(backUpPackages(environment, replaced, inTheWay, backup.folder));
    }
    Json otherVersions = Json::object();
    for (auto it = others.cbegin(); it != others.cend(); ++it) {
        otherVersions[it.key().toStdString()] = it.value();
    }
    TRY(context.journal.record({{"record", "change"},
                                {"what", "packages"},
                                {"where", environment.folder},
                                {"old", oldVersions},
                                {"new", newVersions},
                                {"others", otherVersions},
                                {"backup", textOrNull(backup.folder)}}));
    // An installer that wrote into one of these would change its backup too.
    for (const QString& file : inTheWay) {
        TRY(removeWhenFree(file));
    }
    return backup;
}

/// The files of those packages that are installed again only because other files are damaged.
FileProof filesWhoseEditsStay(const Json& params) {
    const auto metadata = environmentOf(params).metadataFolders();
    const auto replaceEdits = member<QStringList>(params, "replace_edits");
    FileProof files;
    for (const PackageChange& change : packageChangesOf(params)) {
        if (change.from == change.to && !replaceEdits.contains(change.name)) {
            files.addPackage(metadata.value(change.name));
        }
    }
    return files;
}

Result<> bringBackEdits(const Backup& backup, const FileProof& editsStay,
                        const PythonEnvironment& environment, const Supervision& supervision) {
    for (const QString& file : backup.changedFiles) {
        const QString place = environment.folder + '/' + file;
        const QString copy = backup.folder + '/' + file;
        if (editsStay.lists(place) && !isNativeLibrary(place)) {
            TRY(copyContents(copy, place));
        } else if (contentsIdOf(QFileInfo(copy)) != contentsIdOf(QFileInfo(place))) {
            supervision.report(
                Warning{msg("%1 had been changed, and is replaced. Your version is kept as %2")
                            .with(nativePath(place), nativePath(copy))});
        }
    }
    return {};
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
    QStringList wheels;
    for (const LockedPackage& package : packages) {
        names.append(package.name);
        if (isWheel(package.file.fileName)) {
            wheels.append(TRY(context.store.get(package.file)).path);
        }
    }
    TRY(tool.forget(packagesToReinstall(params), context.supervision.stop));
    const FileProof editsStay = filesWhoseEditsStay(params);
    const Backup backup = TRY(prepareToUndo(params, wheels, context));
    context.supervision.report(Activity{msg("Unpacking the packages")});
    TRY(markUnfinished(environment, names));
    if (!conflicts.isEmpty()) {
        TRY(tool.uninstall(environment, conflicts, context.supervision.stop));
        context.supervision.report(Warning{
            msg("%1 was removed, because it would hide this build.").with(conflicts.join(", "))});
    }
    TRY(cached.install(packages, member<QString>(params, "index")));
    TRY(stopSharingEditableFiles(environment));
    TRY(bringBackEdits(backup, editsStay, environment, context.supervision));
    TRY(markFinished(environment, names));
    if (const Lock missing = packagesToInstall(params); !missing.empty()) {
        return fail(Failure::Step, error_code::installFailed,
                    msg("%1 %2 is not in the environment after it was installed.")
                        .with(missing.front().name, missing.front().version),
                    msg("Check your virus scanner's quarantine, and run it again."));
    }
    return {};
}

void addDependents(std::vector<PackageChange>& changes, const PythonEnvironment& environment) {
    const auto metadata = environment.metadataFolders();
    QStringList staying = metadata.keys();
    for (const PackageChange& change : changes) {
        staying.removeAll(change.name);
    }
    for (const Dependency& dependency :
         dependenciesOf(requirementsNamed(staying), metadata, environment.pythonVersion()).met) {
        const auto change = std::ranges::find(changes, dependency.need.name, &PackageChange::name);
        if (change == changes.end() || !staying.contains(dependency.of) ||
            change->neededBy.contains(dependency.of)) {
            continue;
        }
        change->neededBy.append(dependency.of);
        const auto next = Version::parse(change->to);
        if (next && !dependency.need.specifier.allows(*next)) {
            change->breaks.append(dependency.of);
        }
    }
}

} // namespace

std::vector<Message> PackageChange::sentences() const {
    if (from.isEmpty() || from == to) {
        return {};
    }
    std::vector<Message> all{
        (to.isEmpty() ? msg("Removes %1 %2") : msg("Replaces %1 %2 with %3")).with(name, from, to)};
    if (!neededBy.isEmpty()) {
        all.push_back(msg("These packages depend on %1: %2").with(name, neededBy.join(", ")));
    }
    if (!breaks.isEmpty()) {
        all.push_back(msg("These do not accept %1 %2, and may stop working: %3")
                          .with(name, to, breaks.join(", ")));
    }
    return all;
}

std::vector<PackageChange> packageChangesOf(const Json& params) {
    const auto installed = environmentOf(params).installedPackages();
    std::vector<PackageChange> changes;
    for (const LockedPackage& package : packagesToInstall(params)) {
        changes.push_back({package.name, installed.value(package.name), package.version});
    }
    for (const QString& name : packagesToRemove(params, installed)) {
        changes.push_back({name, installed[name], {}});
    }
    if (std::ranges::any_of(changes, [](const PackageChange& it) { return !it.from.isEmpty(); })) {
        addDependents(changes, environmentOf(params));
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
