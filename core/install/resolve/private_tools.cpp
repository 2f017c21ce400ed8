#include "core/base/log.h"
#include "core/install/resolve/resolving.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "core/python/packages/static_resolve.h"

#include <algorithm>

namespace gpuready {

/// The catalog may have several archives of one Python, on different mirrors.
Result<PrivateTool> fetchPython(Resolving& resolving) {
    resolving.supervision.report(
        Activity{msg("Fetching Python %1").with(resolving.target.python.first(2))});
    auto downloads = resolving.catalog.downloadsOf(software::python, resolving.target.os);
    std::erase_if(downloads, [&](const Download& it) {
        return !it.version.startsWith(resolving.target.python.first(2));
    });
    std::ranges::stable_partition(
        downloads, [&](const Download& it) { return it.version == resolving.target.python; });
    Result<> unpacked;
    for (const Download& download : downloads) {
        PrivateTool python = PrivateTool::of(download, resolving.home);
        python.archive = resolving.sources.withMirrors(python.archive);
        if (!resolving.store.cache().seemsToHold(python.archive)) {
            python.archive.urls = resolving.sources.ranked(python.archive.urls);
        }
        unpacked = python.unpack(resolving.store, resolving.supervision.stop);
        if (unpacked) {
            return python;
        }
        if (!mirrorsFailed(unpacked.error())) {
            break;
        }
    }
    return Failed(unpacked.error());
}

Result<> findAnyPython(Resolving& resolving, const std::vector<PythonInstall>& pythons) {
    const auto usable = std::ranges::find_if(pythons, [](const PythonInstall& it) {
        return it.takesOurWheels() && !it.isConda && it.version >= Version::of({3, 8});
    });
    if (usable != pythons.end()) {
        resolving.interpreter = usable->interpreter;
        return {};
    }
    const WheelTarget target = resolving.target;
    if (target.os != hostOs) {
        resolving.target = {hostOs, resolving.catalog.pythonPreference.value(0)};
    }
    const auto fetched = fetchPython(resolving);
    resolving.target = target;
    resolving.interpreter = TRY(Result<PrivateTool>(fetched)).program;
    return {};
}

Result<> fetchUv(Resolving& resolving) {
    for (const Download& download : resolving.catalog.downloadsOf(software::uv, hostOs)) {
        PrivateTool uv = PrivateTool::of(download, resolving.home);
        for (const QString& index : resolving.sources.indexes()) {
            uv.archive.listedOn.append(packagePage(index, "uv"));
        }
        if (!uv.isUnpacked()) {
            resolving.supervision.report(Activity{msg("Fetching uv, which installs the packages")});
        }
        const auto unpacked = uv.unpack(resolving.store, resolving.supervision.stop);
        if (unpacked) {
            // Smart App Control and AppLocker block it, since it is not signed.
            const ProcessOutcome started =
                TRY(runProcess({uv.program, {"--version"}}, resolving.supervision.stop));
            if (started.ending == ProcessOutcome::Ending::NotStarted) {
                resolving.supervision.report(
                    Warning{msg("uv could not be started, so the slower pip is used. (%1)")
                                .with(started.errors)});
                return {};
            }
            resolving.uv = uv;
            forgetStaticResolves(resolving.tool());
            return {};
        }
        if (!mirrorsFailed(unpacked.error()) || resolving.catalog.isOfBundle) {
            return Failed(unpacked.error());
        }
        logError(unpacked.error());
    }
    resolving.supervision.report(
        Warning{msg("uv could not be fetched, so the slower pip is used.")});
    return {};
}

} // namespace gpuready
