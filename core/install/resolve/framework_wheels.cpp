#include "core/install/resolve/resolving.h"
#include "core/install/resolve/wheel_holders.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

/// Under the version that names the build, else under the plain one if that build will do.
std::optional<Lock> wheelsUnderEitherName(const LinksOf& linksOf, const Candidate& candidate,
                                          const WheelTarget& target) {
    if (candidate.buildInVersion) {
        if (auto wheels = wheelsAmong(linksOf, candidate, true, target)) {
            return wheels;
        }
    }
    if (!candidate.indexBuildWillDo()) {
        return std::nullopt;
    }
    return wheelsAmong(linksOf, candidate, false, target);
}

std::optional<FrameworkWheels> amongUserFiles(Resolving& resolving, const Candidate& candidate) {
    const auto linksOf = [links = resolving.userLinks()](const QString&) { return links; };
    const auto wheels = candidate.buildInVersion
                            ? wheelsUnderEitherName(linksOf, candidate, resolving.target)
                            : wheelsAmong(linksOf, candidate, false, resolving.target);
    return wheels ? std::optional(FrameworkWheels{candidate, *wheels}) : std::nullopt;
}

std::optional<FrameworkWheels> onPackageIndexes(Resolving& resolving, const Candidate& candidate) {
    for (const QString& index : resolving.sources.indexes()) {
        const auto linksOf = [&](const QString& package) {
            return resolving.sources.links(packagePage(index, package));
        };
        if (const auto wheels = wheelsUnderEitherName(linksOf, candidate, resolving.target)) {
            return FrameworkWheels{.candidate = candidate, .wheels = *wheels, .index = index};
        }
    }
    return std::nullopt;
}

void addWarnings(FrameworkWheels& found, const QString& title) {
    const Candidate& candidate = found.candidate;
    for (const WantedCompanion& companion : candidate.companions) {
        if (std::ranges::count(found.wheels, companion.package, &LockedPackage::name) == 0) {
            found.warnings.push_back(
                msg("%1 is left out: no mirror has one for this build.").with(companion.package));
        }
    }
    if (candidate.isCpu() && candidate.buildInVersion && candidate.indexBuild != candidate.build &&
        !found.wheels.front().version.contains('+')) {
        found.warnings.push_back(
            msg("This index has %1 only with NVIDIA's libraries (%2). It works on the CPU too, but "
                "is a much larger download.")
                .with(title, candidate.indexBuild));
    }
}

Failed noneAvailable(const Resolving& resolving, const QString& title, const Candidate& first) {
    const Message cause =
        msg("No source that could be reached has %1 %2 (%3) for Python %4.")
            .with(title, first.version, first.build, resolving.target.python.first(2));
    if (!resolving.sources.troubles().empty()) {
        return fail(Failure::Step, error_code::noSource, cause,
                    msg("Check the connection and any proxy, then run it again. Wheels that you "
                        "download yourself can be given with --from."),
                    resolving.sources.troubles());
    }
    return fail(Failure::NoFit, error_code::noSuchBuild, cause,
                first.isCpu() ? msg("Check the version, or use another index or mirror.")
                              : msg("Check the version, or use an index that has CUDA builds. For "
                                    "the CPU build, use --accelerator cpu."));
}

} // namespace

Result<FrameworkWheels> findFrameworkWheels(Resolving& resolving, const QString& title,
                                            const std::vector<Candidate>& candidates,
                                            bool mayPassOver) {
    const auto firstFoundBy = [&](auto lookIn) {
        std::optional<FrameworkWheels> found;
        for (auto it = candidates.begin(); it != candidates.end() && !found; ++it) {
            found = lookIn(resolving, *it);
        }
        return found;
    };
    const auto onAnyHost = [&] {
        auto found = onFrameworkIndexes(resolving, candidates, mayPassOver);
        return found ? found : firstFoundBy(onPackageIndexes);
    };
    auto found = firstFoundBy(amongUserFiles);
    if (!found) {
        found = onAnyHost();
    }
    if (!found && resolving.sources.waitForSilentHosts()) {
        found = onAnyHost();
    }
    if (resolving.supervision.stop.stop_requested()) {
        return cancelled();
    }
    if (!found) {
        return noneAvailable(resolving, title, candidates.front());
    }
    addWarnings(*found, title);
    return std::move(*found);
}

} // namespace gpuready
