#include "core/install/plan/kept_build.h"

#include "core/base/files/files.h"

#include <algorithm>

namespace gpuready {
namespace {

bool namesCudaBuild(const InstalledBuild& installed) {
    return installed.build.startsWith("cu");
}

} // namespace

bool narrowTo(const InstalledBuild& installed, Decision& decision) {
    Request& request = decision.request;
    const bool usesCard = !decision.hardware.cards.empty() && !decision.answers.asksForCpu();
    const Version release = installed.version.first(3);
    const QString asked = request.build.isEmpty() ? request.preferredBuild : request.build;
    if (!request.versions.allows(release) ||
        (!asked.isEmpty() && !installed.build.isEmpty() && asked != installed.build)) {
        return false;
    }
    request.version = release;
    request.versions.add(Specifier::parse("==" + release.text() + ".*").value_or(Specifier()));
    if (namesCudaBuild(installed) && usesCard) {
        request.build = installed.build;
    }
    return true;
}

bool isThatBuild(const Candidate& candidate, const InstalledBuild& installed,
                 const Decision& decision) {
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
        return !installed.usedCard || decision.answers.asksForCpu();
    }
    return installed.build.isEmpty() && (!candidate.buildInVersion || candidate.indexBuildWillDo());
}

std::optional<Candidate> cudaBuildWithoutItsCard(const InstalledBuild& installed,
                                                 const Decision& decision) {
    if (decision.answers.asksForCpu()) {
        return std::nullopt;
    }
    for (Candidate candidate :
         candidatesFor(decision.request, decision.machine.os, decision.catalog)) {
        if (!candidate.isCpu() && candidate.allowedBy(decision.request) &&
            isThatBuild(candidate, installed, decision)) {
            candidate.cuda = candidate.cudnn = candidate.driverFloor = Version();
            return candidate;
        }
    }
    return std::nullopt;
}

Result<> requireNoSwapForCpu(const Plan& plan, const InstalledBuild& installed,
                             const Decision& decision) {
    const bool isForCard = installed.usedCard || installed.version.localTag().startsWith("cu");
    if (plan.usesCuda() || !isForCard || decision.answers.asksForCpu() ||
        !decision.hardware.cards.empty()) {
        return {};
    }
    return withOffer(
        fail(Failure::NoFit, error_code::cardAway,
             msg("%1 has a CUDA build of %2, but no NVIDIA card is found just now. These answers "
                 "would replace it with the CPU build.")
                 .with(nativePath(plan.environment), plan.frameworkTitle),
             msg("Connect the card or switch it on, and run this again.")),
        {msg("The CPU build can be installed instead."), {{"accelerator", "cpu"}}});
}

} // namespace gpuready
