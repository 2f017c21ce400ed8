#include "core/toolbox/editors/kernel_package.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/install/prepare/own_sources.h"
#include "core/install/resolve/resolving.h"
#include "core/install/run/run.h"
#include "core/python/packages/package_metadata.h"
#include "core/python/packages/pip_settings.h"

namespace gpuready {
namespace {

/// The environment's constraints, and what its packages need of each other and now have.
QStringList limitsOf(const Inspection& inspection) {
    QStringList limits;
    const QString file = inspection.environment.folder + '/' + constraintsFileName;
    for (const QString& line : decodeText(fileContents(file)).split('\n')) {
        if (const auto limit = Requirement::parse(line.section('#', 0, 0).trimmed())) {
            limits.append(limit->text());
        }
    }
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

Result<PackagesStep> resolveKernelPackage(const Inspection& inspection, Resolving& resolving) {
    TRY(resolving.sources.findIndexes(resolving.interpreter));
    TRY(fetchUv(resolving));
    resolving.supervision.report(Activity{msg("Working out the version of each package")});
    const auto lockWithin = [&](const QStringList& constraints) {
        return lockPackages(resolving, {}, {{"ipykernel"}, constraints});
    };
    auto found = lockWithin(limitsOf(inspection) + everyPackageHeld(inspection));
    if (!found && found.error().kind == Failure::NoFit) {
        found = lockWithin(limitsOf(inspection));
    }
    LockedPackages locked = TRY(std::move(found));
    std::erase_if(locked.lock, [](const LockedPackage& it) { return it.name == "pip"; });
    return resolving.stepFor(locked);
}

} // namespace

Result<> installKernelPackage(const Inspection& inspection, const Workspace& workspace,
                              const Answers& given, Journal& journal, Run& run) {
    const PythonEnvironment& environment = inspection.environment;
    const Answers sources = TRY(withOwnSources(given, environment, workspace));
    Resolving resolving(run, workspace.catalog, sources,
                        {workspace.machine.os, inspection.pythonVersion(), workspace.machine.glibc},
                        environment.folder);
    resolving.interpreter = environment.interpreter;
    const PackagesStep packages = TRY(resolveKernelPackage(inspection, resolving));
    const Step step =
        workStep(packages, Stage::Wheel, msg("Install ipykernel, which runs a notebook's cells"));
    TRY(run.take({step}, environment.folder, journal));
    return {};
}

} // namespace gpuready
