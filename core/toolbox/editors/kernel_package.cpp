#include "core/toolbox/editors/kernel_package.h"

#include "core/base/files/files.h"
#include "core/base/text/decoding.h"
#include "core/install/prepare/own_sources.h"
#include "core/install/resolve/resolving.h"
#include "core/install/run/run_steps.h"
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

Result<Json> resolveKernelPackage(const Inspection& inspection, Resolving& resolving) {
    const QString& interpreter = inspection.environment.interpreter;
    TRY(resolving.sources.findIndexes(interpreter));
    const auto uv = TRY(fetchUv(resolving));
    const PackageTool tool{uv ? uv->program : QString(), resolving.home.uvCache()};
    resolving.supervision.report(Activity{msg("Working out the version of each package")});
    const auto lockWithin = [&](const QStringList& constraints) {
        return lockPackages(resolving, {}, {{"ipykernel"}, constraints}, tool, interpreter);
    };
    auto found = lockWithin(limitsOf(inspection) + everyPackageHeld(inspection));
    if (!found && found.error().kind == Failure::NoFit) {
        found = lockWithin(limitsOf(inspection));
    }
    LockedPackages locked = TRY(std::move(found));
    std::erase_if(locked.lock, [](const LockedPackage& it) { return it.name == "pip"; });
    return Json{{"folder", inspection.environment.folder},
                {"uv", uv ? Json(*uv) : Json()},
                {"index", locked.index},
                {"lock", locked.lock}};
}

} // namespace

Result<> installKernelPackage(const Inspection& inspection, const Workspace& workspace,
                              const Answers& given, Journal& journal,
                              const Supervision& supervision) {
    const PythonEnvironment& environment = inspection.environment;
    const Answers sources = TRY(withOwnSources(given, environment, workspace));
    ArtifactStore store(workspace.home.cache(), given.from, checkingWheels(), supervision);
    AdminWorker admin(false, supervision.stop);
    StepContext context{workspace.home, store, journal, admin, supervision};
    const Plan plan{.python = inspection.python->version,
                    .interpreter = environment.interpreter,
                    .environment = environment.folder};
    Resolving resolving{plan,
                        workspace.catalog,
                        workspace.home,
                        store,
                        supervision,
                        Sources(sources, workspace.catalog, supervision.stop),
                        {workspace.machine.os, plan.python, workspace.machine.glibc}};
    const Json params = TRY(resolveKernelPackage(inspection, resolving));
    const Step step{.id = step_kind::packages,
                    .kind = step_kind::packages,
                    .stage = Stage::Wheel,
                    .title = msg("Install ipykernel, which runs a notebook's cells"),
                    .params = params};
    TRY(runSteps({step}, environment.folder, context));
    return {};
}

} // namespace gpuready
