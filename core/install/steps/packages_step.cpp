#include "core/install/steps/packages_step.h"

#include "core/base/files/files.h"
#include "core/base/files/held_files.h"
#include "core/base/json/json_reader.h"
#include "core/install/steps/cached_packages.h"
#include "core/install/undo/undo_packages.h"
#include "core/install/undo/undo_scope.h"
#include "core/journal/changes.h"
#include "core/python/build/build_note.h"
#include "core/python/conda/conda.h"
#include "core/python/environment/file_proof.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/dependencies.h"
#include "core/python/packages/installed_files.h"
#include "core/python/packages/package_backup.h"
#include "core/python/packages/package_tool.h"
#include "core/python/packages/shared_files.h"
#include "core/python/packages/unfinished_packages.h"

#include <QUuid>

#include <algorithm>

namespace gpuready {
namespace {

QStringList packagesToRemove(const PackagesStep& step, const QMap<QString, QString>& installed) {
    QStringList conflicts = step.conflicts;
    conflicts.removeIf([&](const QString& name) { return !installed.contains(name); });
    return conflicts;
}

QStringList obsoleteAmong(const QMap<QString, QString>& installed, const PackagesStep& step) {
    QStringList names = step.obsolete;
    names.removeIf(
        [&](const QString& it) { return !installed.contains(it) || step.conflicts.contains(it); });
    return names;
}

/// Those that are still damaged or edited.
QStringList packagesToReinstall(const PackagesStep& step) {
    if (step.reinstall.isEmpty() && step.replaceEdits.isEmpty()) {
        return {};
    }
    const auto metadata = PythonEnvironment::at(step.folder).metadataFolders();
    QStringList names = damagedAmong(step.reinstall, metadata);
    for (const QString& name : step.replaceEdits) {
        if (!changedFilesOf(metadata.value(name)).edited.isEmpty()) {
            names.append(name);
        }
    }
    return names;
}

/// Two builds of one version differ, and so does the index's package of that version.
bool hasAnotherBuildOf(const LockedPackage& package, const QString& folder) {
    if (package.buildKey.isEmpty()) {
        return false;
    }
    const QString metadata = PythonEnvironment::at(folder).metadataFolders().value(package.name);
    return BuildNote::of(metadata).key != package.buildKey;
}

bool isStillFromOtherFile(const QString& package, const PackagesStep& step) {
    return step.fromOtherFiles.contains(package) &&
           step.fromOtherFiles[package] == installTimeOf(package, step.folder);
}

Lock packagesToInstall(const PackagesStep& step) {
    auto installed = PythonEnvironment::at(step.folder).installedPackages();
    // A conflicting package shares the framework's files, so removing it breaks the framework.
    const bool hasConflict = !packagesToRemove(step, installed).isEmpty();
    const QStringList damaged = packagesToReinstall(step);
    for (const LockedPackage& package : step.lock) {
        if ((hasConflict && package.guarded) || damaged.contains(package.name) ||
            hasAnotherBuildOf(package, step.folder) || isStillFromOtherFile(package.name, step)) {
            installed.remove(package.name);
        }
    }
    return missingFrom(installed, step.lock, true);
}

Result<PackageTool> packageToolOf(const PackagesStep& step, StepContext& context) {
    if (!step.uv) {
        return PackageTool();
    }
    TRY(step.uv->unpack(context.store, context.supervision.stop));
    return PackageTool{step.uv->program, context.home.uvCache()};
}

/// conda changes the versions of its own packages. It gives up the framework, since its channels
/// do not have the build that is wanted. Gives whether it changed any.
Result<bool> letCondaGoFirst(const PackagesStep& step, StepContext& context) {
    const PythonEnvironment environment = PythonEnvironment::at(step.folder);
    const auto owners = packagesOwnedByConda(environment);
    if (owners.isEmpty()) {
        return false;
    }
    CondaChange change{.reinstall = !packagesToReinstall(step).isEmpty()};
    for (const LockedPackage& package : packagesToInstall(step)) {
        if (owners.contains(package.name) && package.guarded) {
            change.remove.append(owners[package.name]);
        } else if (owners.contains(package.name)) {
            change.install[owners[package.name]] = package.version;
        }
    }
    for (const QString& name : step.conflicts) {
        if (owners.contains(name)) {
            change.remove.append(owners[name]);
        }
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
Result<Backup> prepareToUndo(const PackagesStep& step, const QStringList& wheels,
                             StepContext& context) {
    const PythonEnvironment environment = PythonEnvironment::at(step.folder);
    auto others = environment.installedPackages();
    Json oldVersions = Json::object();
    Json newVersions = Json::object();
    QStringList replaced;
    for (const PackageChange& change : step.changes()) {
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
                                {"what", PackagesStep::traits.name},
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
FileProof filesWhoseEditsStay(const PackagesStep& step) {
    const auto metadata = PythonEnvironment::at(step.folder).metadataFolders();
    FileProof files;
    for (const PackageChange& change : step.changes()) {
        if (change.from == change.to && !step.replaceEdits.contains(change.name)) {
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

qint64 installTimeOf(const QString& package, const QString& folder) {
    const QString metadata = PythonEnvironment::at(folder).metadataFolders().value(package);
    return QFileInfo(metadata + "/RECORD").lastModified().toMSecsSinceEpoch();
}

PackagesStep PackagesStep::fromJson(const Json& params) {
    PackagesStep step{.folder = params.at("folder").get<QString>(),
                      .index = member<QString>(params, "index"),
                      .lock = params.at("lock").get<Lock>(),
                      .softPins = member<QStringList>(params, "soft_pins"),
                      .conflicts = member<QStringList>(params, "conflicts"),
                      .reinstall = member<QStringList>(params, "reinstall"),
                      .replaceEdits = member<QStringList>(params, "replace_edits"),
                      .obsolete = member<QStringList>(params, "obsolete")};
    const auto times = member<Json>(params, "from_other_files");
    for (const auto& [name, time] : times.items()) {
        step.fromOtherFiles[QString::fromStdString(name)] = time.get<qint64>();
    }
    if (!params.at("uv").is_null()) {
        step.uv = params.at("uv").get<PrivateTool>();
    }
    return step;
}

Json PackagesStep::toJson() const {
    Json params{{"folder", folder},       {"uv", uv ? Json(*uv) : Json()}, {"index", index},
                {"lock", lock},           {"soft_pins", softPins},         {"conflicts", conflicts},
                {"reinstall", reinstall}, {"replace_edits", replaceEdits}};
    if (!obsolete.isEmpty()) {
        params["obsolete"] = obsolete;
    }
    for (auto it = fromOtherFiles.cbegin(); it != fromOtherFiles.cend(); ++it) {
        params["from_other_files"][it.key().toStdString()] = it.value();
    }
    return params;
}

bool PackagesStep::isDone(const Look& /*look*/) const {
    return packagesToInstall(*this).empty() &&
           obsoleteAmong(PythonEnvironment::at(folder).installedPackages(), *this).isEmpty();
}

Result<> PackagesStep::apply(StepContext& context) const {
    const PythonEnvironment environment = PythonEnvironment::at(folder);
    const PackageTool tool = TRY(packageToolOf(*this, context));
    const CachedPackages cached(tool, environment, context);
    // Nothing is removed until all that replaces it has arrived.
    Lock packages = packagesToInstall(*this);
    TRY(cached.fetch(packages));
    TRY(requireLibrariesFree(environment, namesIn(packages) + conflicts + obsolete));
    if (TRY(letCondaGoFirst(*this, context))) {
        packages = packagesToInstall(*this);
        TRY(cached.fetch(packages));
    }
    const QStringList hiding = packagesToRemove(*this, environment.installedPackages());
    QStringList names;
    QStringList wheels;
    for (const LockedPackage& package : packages) {
        names.append(package.name);
        if (isWheel(package.file.fileName)) {
            wheels.append(TRY(context.store.get(package.file)).path);
        }
    }
    const FileProof editsStay = filesWhoseEditsStay(*this);
    const Backup backup = TRY(prepareToUndo(*this, wheels, context));
    context.supervision.report(Activity{msg("Unpacking the packages")});
    TRY(markUnfinished(environment, names));
    if (!hiding.isEmpty()) {
        TRY(tool.uninstall(environment, hiding, context.supervision.stop));
        context.supervision.report(Warning{
            msg("%1 was removed, because it would hide this build.").with(hiding.join(", "))});
    }
    if (const QStringList unneeded = obsoleteAmong(environment.installedPackages(), *this);
        !unneeded.isEmpty()) {
        TRY(removePackages(environment, unneeded, {}));
    }
    TRY(cached.install(packages, index));
    TRY(bringBackEdits(backup, editsStay, environment, context.supervision));
    TRY(markFinished(environment, names));
    if (const Lock missing = packagesToInstall(*this); !missing.empty()) {
        return fail(Failure::Step, error_code::installFailed,
                    msg("%1 %2 is not in the environment after it was installed.")
                        .with(missing.front().name, missing.front().version),
                    msg("Check your virus scanner's quarantine, and run it again."));
    }
    return cached.addBytecode(packages);
}

std::vector<Artifact> PackagesStep::files() const {
    std::vector<Artifact> all;
    for (const LockedPackage& package : inFetchOrder(packagesToInstall(*this))) {
        all.push_back(fileToInstall(package));
    }
    return all;
}

Result<> PackagesStep::undo(const Json& change, UndoContext& context) {
    const UndoScope& scope = context.scope;
    TRY(removeUnfinishedPackages(scope.environment, context.wheels));
    if (scope.removesEnvironment) {
        const QStringList kept = TRY(dropBackup(JsonReader(change)["backup"].text()));
        for (const Message& sentence : keptFileSentences(kept)) {
            context.report.keep(sentence);
        }
        return {};
    }
    const PackageReversal reversal = reversalOf(change, scope.changedPackages);
    if (!reversal.whyNot.isEmpty()) {
        context.report.keep(reversal.whyNot);
        return {};
    }
    return carryOut(reversal, change, context.report);
}

std::vector<PackageChange> PackagesStep::changes() const {
    const auto installed = PythonEnvironment::at(folder).installedPackages();
    std::vector<PackageChange> all;
    for (const LockedPackage& package : packagesToInstall(*this)) {
        all.push_back({package.name, installed.value(package.name), package.version});
    }
    for (const QString& name :
         packagesToRemove(*this, installed) + obsoleteAmong(installed, *this)) {
        all.push_back({name, installed[name], {}});
    }
    if (std::ranges::any_of(all, [](const PackageChange& it) { return !it.from.isEmpty(); })) {
        addDependents(all, PythonEnvironment::at(folder));
    }
    return all;
}

} // namespace gpuready
