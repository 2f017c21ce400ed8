#include "core/lab/bundle/bundle_update.h"

#include "core/install/bundle/from_bundle.h"
#include "core/install/resolve/vendor_files.h"

#include <functional>

namespace gpuready {
namespace {

/// Name → every version of it.
QMap<QString, QStringList> versionsHeldBy(const BundledEnvironment& environment) {
    QMap<QString, QStringList> versions;
    for (const BundledBuild& build : environment.builds) {
        for (const LockedPackage& package : build.lock) {
            versions[package.name].append(package.version);
        }
    }
    for (const Download& download : environment.downloads) {
        versions[download.component].append(download.version.isEmpty()
                                                ? download.artifact.sha256.left(8)
                                                : download.version.text());
    }
    for (const BundledData& data : environment.data) {
        versions[data.set == data.path ? data.path : data.set + '/' + data.path].append(
            data.file.sha256.left(8));
    }
    for (QStringList& each : versions) {
        each.sort();
        each.removeDuplicates();
    }
    return versions;
}

} // namespace

std::optional<std::size_t> findEarlierForm(const BundledEnvironment& now,
                                           const Manifest& manifest) {
    using Earlier = const BundledEnvironment&;
    const auto isSame = [&](Earlier it, const char* key) {
        return member<Json>(it.answers, key) == member<Json>(now.answers, key);
    };
    // The surest sign comes first. Where none holds, the earlier one stays, so that nothing is
    // lost.
    const std::vector<std::function<bool(Earlier)>> signs{
        [&](Earlier it) {
            return !now.name.isEmpty() && it.name.compare(now.name, Qt::CaseInsensitive) == 0;
        },
        [&](Earlier it) { return !now.source.isEmpty() && it.source == now.source; },
        [&](Earlier it) {
            return it.name.isEmpty() && it.source.isEmpty() && isSame(it, "stack") &&
                   (isSame(it, "packages") || (now.name + now.source).isEmpty());
        }};
    for (const auto& sign : signs) {
        if (const auto found = std::ranges::find_if(manifest.environments, sign);
            found != manifest.environments.end()) {
            return static_cast<std::size_t>(found - manifest.environments.begin());
        }
    }
    return std::nullopt;
}

void holdToEarlierBuild(Setup& setup, const BundledEnvironment& earlier) {
    std::vector<BundledBuild> builds = earlier.builds;
    std::ranges::stable_sort(builds, {}, &BundledBuild::isException);
    const Stack& framework = *setup.catalog.findStack(setup.plan.main().framework);
    for (const BundledBuild& build : builds) {
        if (earlier.stack != setup.plan.main().stack || build.os != setup.machine.os ||
            build.cuda.isEmpty() == setup.plan.main().usesCuda()) {
            continue;
        }
        const Request held =
            heldTo(setup.request, framework, build.version, build.sharedCuda(), build.python);
        const auto plan = makePlan(held, setup.machine, setup.catalog);
        if (plan && plan->gpus().size() >= setup.plan.gpus().size() &&
            plan->main().build.version.first(3) == build.version.first(3)) {
            setup.request = held;
            setup.plan = *plan;
            return;
        }
    }
}

void preferEarlierDownloads(Setup& setup, const BundledEnvironment& earlier) {
    Setup bound = setup;
    keepToBundle(bound.catalog, earlier);
    std::vector<Download>& downloads = setup.catalog.downloads;
    // Of several drivers the newest would be taken, whatever their order.
    if (setup.plan.has<DriverStep>() && !pinnedDrivers(bound, setup.plan).empty()) {
        std::erase_if(downloads,
                      [](const Download& it) { return it.component == software::driver; });
        setup.catalog.nvidia.productLookup = setup.catalog.nvidia.driverLookup = QUrl();
    }
    downloads.insert(downloads.begin(), earlier.downloads.begin(), earlier.downloads.end());
}

QMap<QString, QString> earlierVersionsFor(const Setup& setup, const BundledEnvironment& earlier) {
    const Candidate& wanted = setup.plan.main().build;
    const auto likest = std::ranges::max_element(earlier.builds, {}, [&](const BundledBuild& it) {
        return std::tuple(it.os == setup.machine.os, it.version.first(3) == wanted.version.first(3),
                          it.build == wanted.build, it.python == setup.plan.python.first(2),
                          it.glibc == setup.machine.glibc);
    });
    QMap<QString, QString> versions;
    if (likest != earlier.builds.end()) {
        for (const LockedPackage& package : likest->lock) {
            versions[package.name] = package.version;
        }
    }
    return versions;
}

std::vector<BundleChange> changesBetween(const BundledEnvironment& earlier,
                                         const BundledEnvironment& now) {
    const auto before = versionsHeldBy(earlier);
    const auto after = versionsHeldBy(now);
    auto both = before;
    both.insert(after);
    std::vector<BundleChange> changes;
    for (const QString& name : both.keys()) {
        if (before.value(name) != after.value(name)) {
            changes.push_back({name, before.value(name).join(", "), after.value(name).join(", ")});
        }
    }
    return changes;
}

} // namespace gpuready
