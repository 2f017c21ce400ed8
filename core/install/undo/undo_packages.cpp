#include "core/install/undo/undo_packages.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/steps/packages_step.h"
#include "core/python/conda/conda.h"
#include "core/python/environment/removal.h"
#include "core/python/packages/dependencies.h"
#include "core/python/packages/package_backup.h"
#include "core/python/packages/shared_files.h"
#include "core/python/packages/unfinished_packages.h"

namespace gpuready {
namespace {

/// Keeps what packages that came later depend on, and refuses what would break them.
void spareLaterPackages(PackageReversal& reversal, const JsonReader& change,
                        const QStringList& changedByRun) {
    const PythonEnvironment& environment = reversal.environment;
    const auto installed = environment.installedPackages();
    QStringList later = installed.keys();
    later.removeIf([&](const QString& name) {
        return changedByRun.contains(name) || change["others"][name].text() == installed[name];
    });
    // The search stops at packages that were there before, and that did without the added ones.
    auto metadata = environment.metadataFolders();
    const QStringList searched = later + reversal.removed;
    for (auto it = metadata.begin(); it != metadata.end(); ++it) {
        if (!searched.contains(it.key())) {
            it.value().clear();
        }
    }
    const Dependencies needs =
        dependenciesOf(requirementsNamed(later), metadata, environment.pythonVersion());
    for (const QString& name : needs.packages) {
        if (reversal.removed.removeOne(name)) {
            reversal.stillNeeded.append(name);
        }
    }
    for (const Dependency& dependency : needs.met) {
        const Requirement& need = dependency.need;
        const auto old = Version::parse(change["old"][need.name].text());
        const auto now = Version::parse(installed.value(need.name));
        if (old && now && need.specifier.allows(*now) && !need.specifier.allows(*old)) {
            reversal.whyNot = msg("The packages in %1 stay as they are, because %2 was installed "
                                  "later and needs %3.")
                                  .with(nativePath(environment.folder), dependency.of, need.text());
        }
    }
}

QStringList condaPackagesAddedSince(const PythonEnvironment& environment) {
    QStringList original;
    for (const QString& path : OwnFiles::in(environment.folder).contentsIds.keys()) {
        if (path.startsWith("conda-meta/")) {
            original.append(condaNameOf(QFileInfo(path)));
        }
    }
    QStringList added;
    for (const QFileInfo& record : condaRecords(environment)) {
        if (!original.isEmpty() && !original.contains(condaNameOf(record))) {
            added.append(condaNameOf(record));
        }
    }
    return added;
}

} // namespace

PackageReversal reversalOf(const Json& change, const QStringList& changedByRun) {
    const JsonReader fields(change);
    const JsonReader old(change.at("old"));
    PackageReversal reversal{PythonEnvironment::at(fields["where"].text())};
    const auto installed = reversal.environment.installedPackages();
    const QStringList unfinished = reversal.environment.unfinishedPackages();
    if (backupIsWhole(fields["backup"].text())) {
        reversal.backup = fields["backup"].text();
    }
    for (const QString& name : old.keys()) {
        const QString now = installed.value(name);
        const bool isAsLeft = now == fields["new"][name].text();
        if (!old[name].exists()) {
            if ((isAsLeft && !now.isEmpty()) || unfinished.contains(name)) {
                reversal.removed.append(name);
            }
        } else if (!isAsLeft && !now.isEmpty() && now != old[name].text()) {
            reversal.whyNot = msg("%1 has been changed since, so it is left as it is.").with(name);
            return reversal;
        } else if (!reversal.backup.isEmpty() || now != old[name].text()) {
            reversal.replaced.append(name);
            reversal.oldPins.append(name + "==" + old[name].text());
        }
    }
    spareLaterPackages(reversal, fields, changedByRun);
    if (!reversal.replaced.isEmpty() && reversal.backup.isEmpty()) {
        reversal.whyNot =
            msg("The packages in %1 stay as that run left them. The earlier install "
                "command brings back: %2")
                .with(nativePath(reversal.environment.folder), reversal.oldPins.join(' '));
    }
    return reversal;
}

Result<> carryOut(const PackageReversal& reversal, const Json& change, Reverted& report) {
    const PythonEnvironment& environment = reversal.environment;
    if (const QStringList going = reversal.removed + reversal.replaced; !going.isEmpty()) {
        TRY(requireLibrariesFree(environment, going));
        TRY(removePackages(environment, going, reversal.backup));
    }
    if (!reversal.removed.isEmpty()) {
        report.restored.push_back(
            msg("Removed from %1: %2")
                .with(nativePath(environment.folder), reversal.removed.join(", ")));
    }
    if (!reversal.stillNeeded.isEmpty()) {
        report.kept.push_back(msg("These stay, because packages that came later need them: %1")
                                  .with(reversal.stillNeeded.join(", ")));
    }
    TRY(markFinished(environment, JsonReader(change.at("old")).keys()));
    if (reversal.backup.isEmpty()) {
        return {};
    }
    const QStringList kept = TRY(restorePackages(environment, reversal.backup));
    std::ranges::copy(keptFileSentences(kept), std::back_inserter(report.kept));
    const auto installed = environment.installedPackages();
    QStringList restored;
    QStringList missing;
    for (const QString& pin : reversal.oldPins) {
        const bool isBack = installed.value(pin.section("==", 0, 0)) == pin.section("==", 1);
        (isBack ? restored : missing).append(pin);
    }
    if (!restored.isEmpty()) {
        report.restored.push_back(msg("Restored %1").with(restored.join(", ")));
    }
    if (!missing.isEmpty()) {
        report.kept.push_back(msg("These had no list of their files, so install them again with "
                                  "pip: %1")
                                  .with(missing.join(' ')));
    }
    return {};
}

QMultiMap<QString, QString> packagesInstalledBy(const std::vector<Json>& changes) {
    QMultiMap<QString, QString> packages;
    for (const Json& change : changes) {
        const JsonReader fields(change);
        if (fields["what"].text() != PackagesStep::traits.name) {
            continue;
        }
        for (const QString& name : fields["new"].keys()) {
            packages.insert(name, fields["new"][name].text());
        }
    }
    return packages;
}

QStringList packagesAddedSince(const PythonEnvironment& environment,
                               const QMultiMap<QString, QString>& installedByRun) {
    QStringList added = condaPackagesAddedSince(environment);
    const QStringList comeWithPython =
        QStringList{"pip", "setuptools", "wheel"} + packagesOwnedByConda(environment).keys();
    const auto installed = environment.installedPackages();
    for (auto it = installed.cbegin(); it != installed.cend(); ++it) {
        if (!comeWithPython.contains(it.key()) && !installedByRun.contains(it.key(), it.value())) {
            added.append(it.key());
        }
    }
    return added;
}

} // namespace gpuready
