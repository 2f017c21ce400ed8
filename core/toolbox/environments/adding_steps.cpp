#include "core/toolbox/environments/adding_steps.h"

#include "core/base/files/files.h"
#include "core/base/text/address.h"
#include "core/base/text/decoding.h"
#include "core/install/bundle/from_bundle.h"
#include "core/install/inspect/published.h"
#include "core/install/prepare/own_sources.h"
#include "core/install/prepare/prepare.h"
#include "core/install/resolve/resolving.h"
#include "core/python/environment/layer.h"
#include "core/python/packages/package_metadata.h"
#include "core/python/packages/pip_settings.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/environments/older_jupyter.h"

namespace gpuready {
namespace {

QStringList constraintsOf(const PythonEnvironment& environment) {
    QStringList constraints;
    for (const QString& line :
         decodeText(fileContents(environment.folder + '/' + constraintsFileName)).split('\n')) {
        if (const auto limit = Requirement::parse(line.section('#', 0, 0).trimmed())) {
            constraints.append(limit->text());
        }
    }
    return constraints;
}

/// The environment's constraints, and what its packages need of each other and now have.
QStringList limitsOf(const Inspection& inspection) {
    QStringList limits = constraintsOf(underlying(inspection.environment));
    for (const QString& metadata : inspection.metadata) {
        for (const Requirement& need : declaredRequirements(metadata)) {
            const Version have = inspection.versionOf(need.name);
            if (!have.isEmpty() && !need.specifier.isEmpty() && need.specifier.allows(have)) {
                limits.append(need.name + need.specifier.textWithoutLocalTags());
            }
        }
    }
    for (const InstalledFramework& framework : inspection.frameworks) {
        limits.append(framework.package + "==" + framework.version.text());
    }
    limits.removeDuplicates();
    return limits;
}

QStringList everyPackageHeld(const Inspection& inspection) {
    QStringList pins;
    for (const QString& name : inspection.metadata.keys()) {
        if (name != "pip" && !inspection.versionOf(name).isEmpty()) {
            pins.append(name + "==" + versionOfMetadata(inspection.metadata[name]));
        }
    }
    return pins;
}

Result<Answers> sourcesFor(Answers given, const PythonEnvironment& environment,
                           const Workspace& workspace) {
    const auto published = findPublished(environment.folder);
    if (!published || !(given.indexUrl + given.mirror + given.bundle).isEmpty()) {
        return withOwnSources(given, environment, workspace);
    }
    given.indexUrl = published->indexUrl;
    given.mirror = published->mirror;
    given.bundle = published->bundle;
    return given;
}

/// Those of every environment in it, since one course may lend another a package.
std::vector<Artifact> wheelsThatFit(const Manifest& manifest, const WheelTarget& target) {
    QMap<QString, Artifact> byName;
    for (const BundledEnvironment& environment : manifest.environments) {
        for (const BundledBuild& build : environment.builds) {
            for (const LockedPackage& package : build.lock) {
                if (!package.guarded && wheelFits(package.file.fileName, target)) {
                    byName[package.file.fileName] = package.file;
                }
            }
        }
    }
    return {byName.cbegin(), byName.cend()};
}

Result<LockedPackages> lockAdded(const QStringList& lines, const Inspection& inspection,
                                 Resolving& resolving) {
    resolving.supervision.report(Activity{msg("Working out the version of each package")});
    const QStringList held = limitsOf(inspection) + everyPackageHeld(inspection);
    OtherPackages others{.requirements = lines,
                         .constraints = held + limitsOfOlderJupyter(lines, inspection),
                         .present = inspection.metadata};
    // After a kill, a package may be there without all that it needs.
    for (const QString& name : inspection.environment.unfinishedPackages()) {
        others.present.remove(name);
    }
    // A personal environment gets its own, or "pip" in its terminal would be another Python's.
    if (isOnlyToBeUsed(inspection.environment.folder)) {
        others.present.remove("pip");
    }
    auto found = lockPackages(resolving, {}, others);
    // A bundle, or a version that the user names, may leave only a newer Jupyter.
    if (!found && found.error().kind == Failure::NoFit && others.constraints != held) {
        others.constraints = held;
        found = lockPackages(resolving, {}, others);
    }
    if (!found && found.error().kind == Failure::NoFit) {
        others.constraints = limitsOf(inspection);
        others.allowsSource = true;
        found = lockPackages(resolving, {}, others);
    }
    return found;
}

Error asLackOfBundle(Error error, const QStringList& lines) {
    error.code = error_code::notInBundle;
    error.message = msg("The bundle lacks %1, or something that it needs.").with(lines.join(", "));
    error.hint = msg("Ask the lab's administrator to add it. If this PC has the internet, add "
                     "--index-url default.");
    return error;
}

std::vector<Step> stepsOfLayer(const QString& folder, const Inspection& base) {
    return {workStep(VenvStep{folder, {}, base.python->interpreter}, Stage::Python,
                     msg("Make a Python environment in %1").with(nativePath(folder))),
            workStep(LayerStep{folder, base.environment.folder}, Stage::Python,
                     msg("Give it the packages of %1, without copying them")
                         .with(labelOf(base.environment)))};
}

} // namespace

bool takesAddedPackages(const Inspection& inspection) {
    const PythonEnvironment& environment = inspection.environment;
    return inspection.mayBeChanged() || isOnlyToBeUsed(environment.folder) ||
           !baseOfLayer(environment).isEmpty();
}

bool lacksPackage(const Inspection& inspection, const QString& name) {
    return !inspection.metadata.contains(name) ||
           inspection.environment.unfinishedPackages().contains(name);
}

QString folderForAddedPackages(const PythonEnvironment& environment, const Home& home) {
    if (!isOnlyToBeUsed(environment.folder)) {
        return environment.folder;
    }
    const QString first = home.environments() + '/' + labelOf(environment) + "-mine";
    // One with no package at all is an earlier try.
    const auto isAnothers = [&](const PythonEnvironment& it) {
        const bool isUnused =
            it.ours && baseOfLayer(it).isEmpty() && it.metadataFolders().isEmpty();
        return !isEmptyFolder(it.folder) && !isUnused && baseOfLayer(it) != environment.folder;
    };
    QString folder = first;
    for (int number = 2; isAnothers(PythonEnvironment::at(folder)); ++number) {
        folder = first + '-' + QString::number(number);
    }
    return folder;
}

PythonEnvironment withOwnLayer(const PythonEnvironment& environment, const Home& home) {
    const auto layer = PythonEnvironment::at(folderForAddedPackages(environment, home));
    return baseOfLayer(layer) == environment.folder ? layer : environment;
}

Result<std::vector<Step>> stepsToAdd(const std::vector<Requirement>& lines,
                                     const Inspection& inspection, const Workspace& workspace,
                                     const Answers& given, Run& run) {
    const PythonEnvironment& environment = inspection.environment;
    const Answers sources = TRY(sourcesFor(given, underlying(environment), workspace));
    const bool asksIndexes =
        sources.bundle.isEmpty() || !(sources.indexUrl + sources.mirror).isEmpty();
    Catalog catalog = workspace.catalog;
    Resolving resolving(run, catalog, sources,
                        {workspace.machine.os, inspection.pythonVersion(), workspace.machine.glibc},
                        environment.folder);
    resolving.interpreter = environment.interpreter;
    if (!sources.bundle.isEmpty()) {
        const auto manifest = readManifest(placeOfBundle(sources.bundle), run.supervision().stop);
        if (manifest) {
            keepToBundle(catalog, *environmentsFor(sources, *manifest).front());
            resolving.bundledWheels = wheelsThatFit(*manifest, resolving.target);
        } else if (!asksIndexes) {
            return Failed(manifest.error());
        }
    }
    if (asksIndexes) {
        TRY(resolving.sources.findIndexes(resolving.interpreter));
    }
    TRY(fetchUv(resolving));

    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), &Requirement::text);
    auto locked = lockAdded(texts, inspection, resolving);
    if (!locked) {
        return Failed(!asksIndexes && locked.error().kind == Failure::NoFit
                          ? asLackOfBundle(locked.error(), texts)
                          : locked.error());
    }

    const QString folder = folderForAddedPackages(environment, workspace.home);
    const bool makesLayer = folder != environment.folder;
    if (!makesLayer && std::ranges::count(lines, "pip", &Requirement::name) == 0) {
        std::erase_if(locked->lock, [](const LockedPackage& it) { return it.name == "pip"; });
    }
    std::vector<Step> steps = makesLayer ? stepsOfLayer(folder, inspection) : std::vector<Step>();
    PackagesStep packages = resolving.stepFor(*locked);
    packages.folder = folder;
    steps.push_back(workStep(packages, Stage::Wheel, msg("Install %1").with(texts.join(", "))));
    if (makesLayer) {
        const QString index = resolving.sources.isDefaultIndex(locked->index)
                                  ? QString()
                                  : withoutPasswords(locked->index);
        steps.push_back(workStep(PipSettingsStep{folder, index, constraintsOf(environment)},
                                 Stage::Wheel, msg("Protect this build from pip")));
    }
    return steps;
}

} // namespace gpuready
