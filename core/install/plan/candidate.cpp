#include "core/install/plan/candidate.h"
#include "core/install/plan/untried_release.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Companions are released in step with the framework's patches, unless they have stopped
/// following it; so the catalogued version is the second choice.
std::optional<WantedCompanion> companionFor(const Companion& companion, int patchesAhead,
                                            const WantedFramework& request) {
    const Specifier asked = request.companions.value(companion.package);
    const Version& listed = companion.version;
    WantedCompanion wanted{companion.package,
                           {},
                           companion.optional && !request.companions.contains(companion.package),
                           companion.isUntagged};
    const Version inStep =
        Version::of({listed[0], listed[1], std::max(0, listed[2] + patchesAhead)});
    const Version exact = asked.exactVersion().withoutLocalTag();
    if (listed.isEmpty()) {
        if (!exact.isEmpty()) {
            wanted.versions = {exact};
        }
        return wanted;
    }
    if (asked.allows(inStep)) {
        wanted.versions = {inStep};
        if (listed != inStep && asked.allows(listed)) {
            wanted.versions.append(listed);
        }
    } else if (exact.startsWith(listed.first(2)) &&
               (exact > listed || !request.version.isEmpty())) {
        wanted.versions = {exact};
    }
    return wanted.versions.isEmpty() ? std::nullopt : std::optional(wanted);
}

/// The newest patch of `release` that the request allows, without its builds.
std::optional<Candidate> patchOf(const Release& release, const WantedFramework& request) {
    const Version& listed = release.version;
    const int newest = request.version.size() >= 3 ? request.version[2] : listed[2];
    for (int patch = newest; patch >= (request.version.size() >= 3 ? newest : 0); --patch) {
        Candidate candidate{.version = Version::of({listed[0], listed[1], patch})};
        for (const Companion& companion : release.companions) {
            if (auto wanted = companionFor(companion, patch - listed[2], request)) {
                candidate.companions.push_back(std::move(*wanted));
            }
        }
        if (request.versions.allows(candidate.version) &&
            candidate.companions.size() == release.companions.size()) {
            return candidate;
        }
    }
    return std::nullopt;
}

void addReleaseFacts(Candidate& candidate, const Release& release, const WantedFramework& request,
                     OsFamily os) {
    candidate.oldestPython = std::max(release.oldestPython, request.stack->oldestPython);
    candidate.newestPython = release.newestPython;
    if (!request.stack->newestPython.isEmpty()) {
        candidate.newestPython = std::min(release.newestPython, request.stack->newestPython);
    }
    candidate.isUntried = release.isUntried;
    candidate.needsSource = !release.sourceOnly.isEmpty();
    candidate.released = release.released;
    candidate.pins = request.framework->pins + release.pins;
    candidate.softPins = request.framework->softPins + request.stack->softPins + release.softPins;
    candidate.softPins.removeDuplicates();
    candidate.buildInVersion = request.framework->buildInVersion;
    candidate.indexBuild = release.indexBuild[os];
    for (const FlawedPatch& flaw : release.flawedPatches) {
        if (flaw.version == candidate.version) {
            candidate.pins += flaw.pins;
            candidate.warnings.push_back(flaw.warning);
        }
    }
    if (release.isUntried) {
        candidate.warnings.push_back(
            msg("%1 %2 is untested: it is newer than this program's catalog. The index and its "
                "wheels say what it needs, and the final test shows whether it works.")
                .with(request.framework->title, candidate.version));
    } else if (candidate.version > release.version) {
        candidate.warnings.push_back(
            msg("%1 %2 is newer than this program's catalog. It is treated like %3.")
                .with(request.framework->title, candidate.version, release.version));
    }
}

/// The binaries of an installed build know better than the catalog.
void takeInstalledKernels(Candidate& candidate, const InstalledBuild& installed) {
    if (!installed.kernels.isEmpty() && !candidate.isCpu() &&
        installed.package == candidate.package && installed.version == candidate.version &&
        (installed.build.isEmpty() || installed.build == candidate.build)) {
        candidate.kernels = installed.kernels;
    }
}

void addCandidatesOf(const Release& release, const WantedFramework& request, OsFamily os,
                     const Catalog& catalog, std::vector<Candidate>& candidates) {
    auto patch = release.exists[os] ? patchOf(release, request) : std::nullopt;
    if (!patch) {
        return;
    }
    addReleaseFacts(*patch, release, request, os);
    for (const Build& build : release.builds) {
        if (!build.exists[os] || patch->pythons().isEmpty()) {
            continue;
        }
        Candidate candidate = *patch;
        candidate.package =
            build.isCpu() && !request.cpuPackage.isEmpty() ? request.cpuPackage : build.package;
        if (!build.version.isEmpty() && candidate.version == release.version) {
            candidate.version = build.version;
        }
        candidate.build = build.id;
        candidate.cuda = build.cuda;
        candidate.cudnn = build.cudnn;
        candidate.kernels = build.kernels[os];
        candidate.driverFloor = catalog.driverFloorOf(build.cuda, os);
        candidate.wheelSource = build.wheelSource;
        candidate.cudaPackages = build.cudaPackages;
        candidate.plugin = build.plugin;
        if (!build.warning.isEmpty()) {
            candidate.warnings.push_back(build.warning);
        }
        if (request.installed) {
            takeInstalledKernels(candidate, *request.installed);
        }
        candidates.push_back(std::move(candidate));
    }
}

} // namespace

bool Candidate::hasKernelsFor(const Version& capability) const {
    return std::ranges::any_of(kernels, [&](const Version& kernel) {
        return kernel[0] == capability[0] && kernel[1] <= capability[1];
    });
}

bool Candidate::allowedBy(const WantedFramework& request) const {
    return (isCpu() || request.cuda.isEmpty() || cuda.startsWith(request.cuda)) &&
           (isCpu() || request.build.isEmpty() || build == request.build) &&
           (request.python.isEmpty() || runsOnPython(request.python));
}

QString Candidate::wheelVersion(const Version& of) const {
    return of.text() + (buildInVersion ? '+' + build : QString());
}

std::vector<Candidate> candidatesFor(const WantedFramework& request, OsFamily os,
                                     const Catalog& catalog) {
    std::vector<Candidate> candidates;
    if (const auto assumed = assumedReleaseFor(request)) {
        addCandidatesOf(*assumed, request, os, catalog, candidates);
    }
    for (const Release& release : request.framework->releases) {
        addCandidatesOf(release, request, os, catalog, candidates);
    }
    return candidates;
}

} // namespace gpuready
