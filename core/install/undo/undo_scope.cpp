#include "core/install/undo/undo_scope.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/install/inspect/known_environments.h"
#include "core/install/undo/run_contents.h"
#include "core/install/undo/undo_packages.h"
#include "core/python/environment/moved_environment.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

QString kindOf(const Json& change) {
    return JsonReader(change)["what"].text();
}

QString placeOf(const Json& change) {
    return JsonReader(change)["where"].text();
}

/// A tuning run names no environment, but writes into one. Empty for any other path.
QString environmentWithOurFile(const QString& path) {
    static const QRegularExpression ourFile(
        R"(^(.+)/(?:Lib|lib/python3[^/]*)/site-packages/gpuready[^/]+$)");
    return ourFile.match(path).captured(1);
}

Message removeItHint() {
    return msg("Nothing was changed. \"gpuready env remove\" removes it with all its packages.");
}

/// A run that was killed just before it made the folder has announced one that never was.
bool wasEverThere(const std::vector<Json>& changes) {
    return std::ranges::any_of(changes, [](const Json& it) {
        return kindOf(it) != VenvStep::traits.name && kindOf(it) != "folder" &&
               placeOf(it).contains('/');
    });
}

bool isGone(const UndoScope& scope) {
    const PythonEnvironment& environment = scope.environment;
    if (environment.folder.isEmpty() || !wasEverThere(scope.changes)) {
        return false;
    }
    // Another environment may have taken its place.
    if (scope.removesEnvironment) {
        return !environment.ours || !folderMovedFrom(environment).isEmpty();
    }
    return environment.kind == PythonEnvironment::Kind::None;
}

void addPackageSentences(std::vector<Message>& sentences, const PackageReversal& reversal) {
    const QString folder = nativePath(reversal.environment.folder);
    if (!reversal.removed.isEmpty()) {
        sentences.push_back(msg("Removes from %1: %2").with(folder, reversal.removed.join(", ")));
    }
    if (!reversal.oldPins.isEmpty()) {
        sentences.push_back(msg("Restores: %1").with(reversal.oldPins.join(", ")));
    }
}

} // namespace

Result<UndoScope> UndoScope::of(const std::vector<Journal>& runs) {
    UndoScope scope;
    QString folder = runs.empty() ? QString() : folderOfRun(runs.front());
    for (const Journal& run : runs) {
        std::ranges::copy(run.records("change"), std::back_inserter(scope.changes));
    }
    for (const Json& change : scope.changes) {
        scope.removesEnvironment =
            scope.removesEnvironment || kindOf(change) == VenvStep::traits.name;
        if (kindOf(change) == PackagesStep::traits.name ||
            kindOf(change) == VenvStep::traits.name) {
            folder = placeOf(change);
        } else if (folder.isEmpty()) {
            folder = environmentWithOurFile(placeOf(change));
        }
    }
    if (folder.isEmpty()) {
        return scope;
    }
    const auto installedByRuns = packagesInstalledBy(scope.changes);
    scope.changedPackages = installedByRuns.uniqueKeys();
    scope.environment = PythonEnvironment::at(folder);
    scope.environmentIsGone = isGone(scope);
    if (scope.environmentIsGone) {
        if (const QString moved = folderMovedTo(folder); !moved.isEmpty()) {
            return fail(Failure::Input, error_code::environmentMoved,
                        msg("The environment of that run has been moved from %1 to %2.")
                            .with(nativePath(folder), nativePath(moved)),
                        scope.removesEnvironment
                            ? removeItHint()
                            : msg("Nothing was changed. Move it back, and undo again."));
        }
    } else if (scope.removesEnvironment && scope.environment.ours) {
        if (const QStringList added = packagesAddedSince(scope.environment, installedByRuns);
            !added.isEmpty()) {
            return fail(Failure::Input, error_code::packagesAdded,
                        msg("Undoing that run would remove the environment in %1, and these "
                            "packages have been installed there since: %2")
                            .with(nativePath(folder), added.join(", ")),
                        removeItHint());
        }
    }
    return scope;
}

bool UndoScope::isInEnvironment(const Json& change) const {
    return !environment.folder.isEmpty() &&
           (placeOf(change) + '/').startsWith(environment.folder + '/');
}

Message UndoScope::whyEnvironmentStays(const Journal& run) const {
    if (environmentIsGone) {
        return msg("The environment of that run is no longer in %1, so nothing in it is changed.")
            .with(nativePath(environment.folder));
    }
    for (const Json& change : run.records("change")) {
        if (!removesEnvironment && kindOf(change) == PackagesStep::traits.name &&
            change.contains("old")) {
            if (Message why = reversalOf(change, changedPackages).whyNot; !why.isEmpty()) {
                return why;
            }
        }
    }
    return {};
}

std::vector<Message> UndoScope::sentences(const std::vector<Journal>& runs) const {
    const Message whyItStays = whyEnvironmentStays(runs.front());
    std::vector<Message> all;
    if (!whyItStays.isEmpty()) {
        all.push_back(whyItStays);
    } else if (removesEnvironment) {
        all.push_back(
            msg("Removes the environment in %1, with its %2 packages. Your own files "
                "there are kept.")
                .with(nativePath(environment.folder), environment.installedPackages().size()));
    }
    QStringList files;
    bool changesPc = false;
    for (const Json& change : changes) {
        const QString kind = kindOf(change);
        if (isInEnvironment(change) && (removesEnvironment || !whyItStays.isEmpty())) {
            continue;
        }
        if (kind == PackagesStep::traits.name && change.contains("old")) {
            addPackageSentences(all, reversalOf(change, changedPackages));
        } else if (kind == "conda") {
            all.push_back(msg("Restores: %1").with(JsonReader(change)["old"].keys().join(", ")));
        } else if (kind == "file" && !placeOf(change).endsWith("/gpuready-files.json")) {
            files.append(nativePath(placeOf(change)));
        } else if (kind != "file" && kind != "folder" && kind != vendorInstallChange) {
            changesPc = true;
        }
    }
    files.removeDuplicates();
    for (const QString& file : files) {
        all.push_back(msg("Undoes its change to %1").with(file));
    }
    if (changesPc) {
        all.push_back(msg("Undoes its changes to this PC's settings."));
    }
    if (std::ranges::any_of(changes,
                            [](const Json& it) { return kindOf(it) == vendorInstallChange; })) {
        all.push_back(msg("What NVIDIA's or Microsoft's installers put on this PC, such as the "
                          "driver, stays."));
    }
    return all;
}

} // namespace gpuready
