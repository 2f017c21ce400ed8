#include "core/install/plan/decision.h"

#include "core/install/plan/build_order.h"
#include "core/install/plan/no_fit.h"

#include <algorithm>

namespace gpuready {
namespace {

Result<> requireDriverWithinBranch(const Hardware& hardware) {
    const Card* limit = hardware.limitingCard();
    if (hardware.policy != Answers::Driver::Exact || limit == nullptr ||
        withinBranch(hardware.fixedDriver, limit->lastBranch)) {
        return {};
    }
    return fail(Failure::NoFit, error_code::driverTooNew,
                msg("Driver %1 would disable the %2.").with(hardware.fixedDriver, limit->name),
                msg("Choose a driver of branch %1 or earlier, or \"auto\".")
                    .with(limit->lastBranch.value_or(0)));
}

/// Empty unless the framework is to do without the card, whatever card there is.
Message whyMeantForCpu(const WantedFramework& wanted, const Planning& planning) {
    const Stack& framework = *wanted.framework;
    if (!wanted.cpuPackage.isEmpty()) {
        return msg("%1 was asked for, which never uses a card. For the card, ask for %2 instead.")
            .with(wanted.cpuPackage, framework.nameForCard());
    }
    if (wanted.isSecond && framework.needsOwnEnvironment) {
        return msg("Beside another framework, %1 is set up for the CPU. For the card, give it an "
                   "environment of its own with --stack %2.")
            .with(framework.title, framework.id);
    }
    const bool insists =
        !wanted.isSecond && planning.answers.accelerator == Answers::Accelerator::Cuda;
    if (!insists && framework.lastReleaseForCard(planning.machine.os) == nullptr) {
        return noBuildForSystem(framework.title, planning.machine.os);
    }
    return {};
}

} // namespace

Result<Decision> decide(const WantedFramework& wanted, const Planning& planning) {
    const OsFamily os = planning.machine.os;
    const Hardware& hardware = planning.hardware;
    Decision decision{wanted, candidatesFor(wanted, os, planning.catalog)};
    if (std::ranges::none_of(decision.builds, [&](const Candidate& it) {
            return wanted.python.isEmpty() || it.runsOnPython(wanted.python);
        })) {
        return noSuchRelease(wanted, os, planning.catalog);
    }
    const auto accelerator = planning.answers.accelerator;
    if (accelerator == Answers::Accelerator::Cpu || wanted.build == "cpu") {
        decision.whyCpu = msg("The CPU build was asked for.");
    } else if (const Message why = whyMeantForCpu(wanted, planning); !why.isEmpty()) {
        decision.whyCpu = why;
        decision.isMeantForCpu = true;
    } else {
        TRY(requireDriverWithinBranch(hardware));
        decision.fit = fitCuda(wanted, hardware, os, planning.catalog);
        if (decision.fit) {
            decision.builds = decision.fit->candidates;
            return decision;
        }
        decision.whyCpu = whyNoCuda(wanted, hardware, planning.machine, planning.catalog);
    }

    std::erase_if(decision.builds,
                  [&](const Candidate& it) { return !it.isCpu() || !it.allowedBy(wanted); });
    putInProjectsOrder(decision.builds, wanted, {}, os, planning.catalog);
    // Naming a CUDA version is asking for CUDA, wherever there is a card to run it.
    const bool namesCuda =
        !wanted.cuda.isEmpty() || (!wanted.build.isEmpty() && wanted.build != "cpu");
    const bool insists =
        accelerator == Answers::Accelerator::Cuda ||
        (accelerator == Answers::Accelerator::Auto && namesCuda && !hardware.cards.empty());
    if ((insists && !decision.isMeantForCpu) || decision.builds.empty()) {
        Message hint = whatWouldUseCuda(wanted, hardware, os, planning.catalog);
        if (hint.isEmpty()) {
            hint = msg("Only a CPU environment would work here: set \"accelerator\" to \"cpu\".");
        }
        std::vector<Message> details;
        addNew(details, {wslHint(wanted, hardware, os, planning.catalog)});
        return fail(Failure::NoFit, error_code::noFit, decision.whyCpu, hint, details);
    }
    return decision;
}

Message whyThisBuild(const Decision& decision, const Planning& planning) {
    if (!decision.whyThisBuild.isEmpty()) {
        return decision.whyThisBuild;
    }
    if (!decision.fit) {
        return decision.whyCpu;
    }
    const Card& card = decision.fit->covered.front();
    if (decision.builds.front().isUntried && !card.newerThanCatalog) {
        return msg("No release in this program's catalog meets what was asked for.");
    }
    if (card.newerThanCatalog) {
        return msg("It is the newest build, and so the most likely to support the %1.")
            .with(card.name);
    }
    Message reason =
        msg("It is the newest release with code for the %1 (%2, compute capability %3).");
    if (!decision.wanted.version.isEmpty()) {
        reason = msg("This version was asked for, and this build has code for the %1 (%2, compute "
                     "capability %3).");
    } else if (decision.wanted.asOf.isValid()) {
        reason = msg("It is the release closest to the project's date that suits the %1 (%2, "
                     "compute capability %3).");
    } else if (decision.fit->withNewerDriver || planning.hardware.driverIsFixed()) {
        reason = msg("It is the newest release that runs on this driver and has code for the %1 "
                     "(%2, compute capability %3).");
    } else if (decision.fit->covered.size() > 1) {
        return msg("It is the newest release with code for each of: %1.")
            .with(namesOf(decision.fit->covered).join(", "));
    } else if (!decision.wanted.python.isEmpty() || !decision.wanted.cuda.isEmpty() ||
               !decision.wanted.versions.isEmpty()) {
        reason = msg("It is the newest release that meets the answers and has code for the %1 (%2, "
                     "compute capability %3).");
    }
    return reason.with(card.name, card.generation, card.capability);
}

} // namespace gpuready
