#include "core/install/plan/kept_build.h"

#include "core/base/files/files.h"

#include <algorithm>

namespace gpuready {
namespace {

/// False if what is wanted rules out the installed release and build.
bool narrowTo(const InstalledBuild& installed, WantedFramework& wanted, const Planning& planning) {
    const bool usesCard = !planning.hardware.cards.empty() && !planning.answers.asksForCpu();
    const Version release = installed.version.first(3);
    const QString asked = wanted.build.isEmpty() ? wanted.preferredBuild : wanted.build;
    if (!wanted.versions.allows(release) ||
        (!asked.isEmpty() && !installed.build.isEmpty() && asked != installed.build)) {
        return false;
    }
    wanted.version = release;
    wanted.versions.add(Specifier::parse("==" + release.text() + ".*").value_or(Specifier()));
    if (installed.build.startsWith("cu") && usesCard) {
        wanted.build = installed.build;
    }
    return true;
}

bool isThatBuild(const Candidate& candidate, const InstalledBuild& installed,
                 const Planning& planning) {
    if (candidate.package != installed.package) {
        return false;
    }
    if (candidate.build == installed.build) {
        return true;
    }
    // A wheel whose version names no build is the package index's, and also computes on the CPU.
    if (!installed.version.localTag().isEmpty()) {
        return false;
    }
    if (candidate.isCpu()) {
        return !installed.usedCard || planning.answers.asksForCpu();
    }
    return installed.build.isEmpty() && (!candidate.buildInVersion || candidate.indexBuildWillDo());
}

/// The installed CUDA build, planned as a CPU build is: with no step for NVIDIA's software, and
/// proved on the CPU. Nothing if it is no CUDA build, or the CPU's was asked for.
std::optional<Candidate> cudaBuildWithoutItsCard(const InstalledBuild& installed,
                                                 const WantedFramework& wanted,
                                                 const Planning& planning) {
    if (planning.answers.asksForCpu()) {
        return std::nullopt;
    }
    for (Candidate candidate : candidatesFor(wanted, planning.machine.os, planning.catalog)) {
        if (!candidate.isCpu() && candidate.allowedBy(wanted) &&
            isThatBuild(candidate, installed, planning)) {
            candidate.cuda = candidate.cudnn = candidate.driverFloor = Version();
            return candidate;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Decision> decideToKeep(const InstalledBuild& installed, WantedFramework wanted,
                                     const Component& usual, const Planning& planning) {
    const bool yields = installed.yieldsToUsersWheel && (usual.usesCuda() || !installed.usedCard);
    if (yields || !narrowTo(installed, wanted, planning)) {
        return std::nullopt;
    }
    Decision decision = decide(wanted, planning).value_or(Decision{wanted});
    std::erase_if(decision.builds,
                  [&](const Candidate& it) { return !isThatBuild(it, installed, planning); });
    if (decision.builds.empty()) {
        const auto withoutCard = cudaBuildWithoutItsCard(installed, wanted, planning);
        if (usual.usesCuda() || !withoutCard) {
            return std::nullopt;
        }
        decision = {
            .wanted = wanted, .builds = {*withoutCard}, .whyCpu = usual.whyCpu, .lacksCard = true};
    }
    decision.builds.resize(1);
    decision.kept = installed;
    decision.whyThisBuild = msg("The environment has this build already, and it stays.");
    return decision;
}

Result<> requireNoSwapForCpu(const Component& component, const InstalledBuild& installed,
                             const Planning& planning) {
    const bool isForCard = installed.usedCard || installed.version.localTag().startsWith("cu");
    if (component.usesCuda() || !isForCard || planning.answers.asksForCpu() ||
        !planning.hardware.cards.empty()) {
        return {};
    }
    return withOffer(fail(Failure::NoFit, error_code::cardAway,
                          msg("%1 has a CUDA build of %2, but no NVIDIA card is found at the "
                              "moment. These answers would replace it with the CPU build.")
                              .with(nativePath(planning.answers.dir), component.title),
                          msg("Connect the card or switch it on, and run this again.")),
                     {msg("The CPU build can be installed instead."), {{"accelerator", "cpu"}}});
}

} // namespace gpuready
