#include "core/install/plan/decision.h"
#include "core/repair/doctor/diagnosis.h"
#include "core/repair/doctor/doctor_facts.h"
#include "core/repair/explain/cause_ids.h"

#include <algorithm>

namespace gpuready {
namespace {

bool anyBuildUsesCard(const InstalledFramework& framework, const Workspace& workspace) {
    const auto plan = planAsAsked({{.stack = framework.id}}, workspace.machine, workspace.catalog);
    return plan && plan->usesCuda();
}

void checkKernels(Diagnosis& diagnosis, const InstalledFramework& framework,
                  const std::vector<Card>& cards) {
    const Candidate& build = *framework.build;
    const Card& card = cards.front();
    if (card.newerThanCatalog || build.kernels.isEmpty() ||
        std::ranges::any_of(cards,
                            [&](const Card& it) { return build.hasKernelsFor(it.capability); })) {
        return;
    }
    const auto [oldest, newest] = std::ranges::minmax(build.kernels);
    diagnosis.add(card.capability < newest ? cause_id::gpuTooOldForBuild
                                           : cause_id::gpuTooNewForBuild,
                  msg("%1 %2 (%3) has code for compute capability %4 to %5. The %6 has %7.")
                      .with(framework.title, framework.version.withoutLocalTag(), build.build,
                            oldest, newest, card.name, card.capability),
                  framework.id);
}

void checkDriver(Diagnosis& diagnosis, const InstalledFramework& framework, const Card& card,
                 const Workspace& workspace) {
    const Machine& machine = workspace.machine;
    const Version floor = workspace.catalog.driverFloors.value(framework.cuda)[machine.os];
    if (machine.driver.isEmpty()) {
        diagnosis.add(cause_id::driverMissing, msg("The %1 has no working driver.").with(card.name),
                      framework.id);
    } else if (machine.driver < floor) {
        diagnosis.add(cause_id::driverTooOld,
                      msg("Driver %1 is too old: CUDA %2 on the %3 needs %4 or newer.")
                          .with(machine.driver, framework.cuda, card.name, floor),
                      framework.id);
    } else if (!withinBranch(machine.driver, card.lastBranch)) {
        diagnosis.add(cause_id::driverMissing,
                      msg("Driver %1 no longer supports the %2.").with(machine.driver, card.name),
                      framework.id);
    }
}

} // namespace

void checkBuild(Diagnosis& diagnosis, const InstalledFramework& framework,
                const Workspace& workspace) {
    if (!diagnosis.inspection.wantsCard) {
        return;
    }
    const std::vector<Card> cards = cardsOf(workspace.machine, workspace.catalog);
    const std::vector<Release>& releases = workspace.catalog.findStack(framework.id)->releases;
    const auto last =
        std::ranges::find_if(releases, [](const Release& it) { return it.exists.onWindows; });
    const bool isPastWindows = workspace.machine.os == OsFamily::Windows &&
                               last != releases.end() &&
                               framework.version.first(2) > last->version.first(2);
    const QString cause = doctorFacts().causesAfterLastWindowsRelease.value(framework.id);
    if (isPastWindows && !cause.isEmpty()) {
        Problem& problem = diagnosis.add(
            cause,
            msg("%1 %2 is installed. The last release that uses a card on Windows is %3.")
                .with(framework.title, framework.version, last->version),
            framework.id);
        problem.needsOtherRelease = true;
    } else if (framework.isCpuBuild && anyBuildUsesCard(framework, workspace)) {
        diagnosis.add(cause_id::cpuOnlyBuild,
                      msg("%1 %2 is a CPU build, and this PC has an %3.")
                          .with(framework.package, framework.version, cards.front().name),
                      framework.id);
    } else if (!framework.cuda.isEmpty()) {
        if (framework.build) {
            checkKernels(diagnosis, framework, cards);
        }
        checkDriver(diagnosis, framework, cards.front(), workspace);
    }
}

} // namespace gpuready
