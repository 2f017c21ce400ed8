#include "core/install/plan/plan.h"

#include "core/install/plan/decision.h"
#include "core/install/plan/kept_build.h"
#include "core/install/plan/no_fit.h"
#include "core/install/plan/python_choice.h"

#include <algorithm>

namespace gpuready {
namespace {

Result<> requireSuitableProcessor(const Decision& decision) {
    const Machine& machine = decision.machine;
    if (machine.architecture != "x86_64" && machine.architecture != "amd64") {
        return fail(Failure::NoFit, error_code::unsupportedProcessor,
                    msg("This PC has an %1 processor, and only x86-64 builds are catalogued.")
                        .with(machine.architecture),
                    msg("Follow the framework's own instructions for this processor."));
    }
    if (decision.request.framework->needsAvx && !machine.hasAvx) {
        return fail(Failure::NoFit, error_code::noAvx,
                    msg("%1 needs a processor with AVX, and this one has none.")
                        .with(decision.request.framework->title),
                    msg("Use --stack %1 instead.").with(decision.catalog.defaultStack));
    }
    return {};
}

Result<> requireDriverWithinBranch(const Hardware& hardware) {
    const Card* limit = hardware.limitingCard();
    if (hardware.policy != Answers::Driver::Exact || limit == nullptr ||
        withinBranch(hardware.fixedDriver, limit->lastBranch)) {
        return {};
    }
    return fail(Failure::NoFit, error_code::driverTooNew,
                msg("Driver %1 would switch off the %2.").with(hardware.fixedDriver, limit->name),
                msg("Choose a driver of branch %1 or earlier, or \"auto\".")
                    .with(limit->lastBranch.value_or(0)));
}

/// Gives the builds that would do, best first, and notes in `decision` how it came to them.
Result<std::vector<Candidate>> chooseBuilds(Decision& decision) {
    const Request& request = decision.request;
    const OsFamily os = decision.machine.os;
    auto candidates = candidatesFor(request, os, decision.catalog);
    if (std::ranges::none_of(candidates, [&](const Candidate& it) {
            return request.python.isEmpty() || it.runsOnPython(request.python);
        })) {
        return noSuchRelease(request, os, decision.catalog);
    }
    const auto accelerator = decision.answers.accelerator;
    if (accelerator == Answers::Accelerator::Cpu || request.build == "cpu") {
        decision.whyCpu = msg("The CPU build was asked for.");
    } else {
        TRY(requireDriverWithinBranch(decision.hardware));
        decision.fit = fitCuda(request, decision.hardware, os, decision.catalog);
        if (decision.fit) {
            return decision.fit->candidates;
        }
        decision.whyCpu = whyNoCuda(request, decision.hardware, decision.machine, decision.catalog);
    }
    std::erase_if(candidates,
                  [&](const Candidate& it) { return !it.isCpu() || !it.allowedBy(request); });

    // Naming a CUDA version is asking for CUDA, wherever there is a card to run it.
    const bool namesCuda =
        !request.cuda.isEmpty() || (!request.build.isEmpty() && request.build != "cpu");
    const bool insists = accelerator == Answers::Accelerator::Cuda ||
                         (accelerator == Answers::Accelerator::Auto && namesCuda &&
                          !decision.hardware.cards.empty());
    if (insists || candidates.empty()) {
        const Message nearest = whatWouldUseCuda(request, decision.hardware, os, decision.catalog);
        return fail(Failure::NoFit, error_code::noFit, decision.whyCpu,
                    nearest.isEmpty() ? msg("Only a CPU environment would work here: set "
                                            "\"accelerator\" to \"cpu\".")
                                      : nearest);
    }
    return candidates;
}

void addHardware(Plan& plan, const Decision& decision) {
    if (!decision.fit) {
        return;
    }
    for (const Card& card : decision.fit->covered) {
        plan.gpus.append(card.name);
    }
    for (const Card& card : decision.fit->leftOut) {
        plan.capabilitiesLeftOut.append(card.capability);
    }
    plan.driver = {decision.fit->driverAction, plan.framework.driverFloor,
                   decision.hardware.lastBranch()};
}

} // namespace

Message Plan::headline() const {
    const QString what = (stack == frameworkName ? "" : stackTitle + " / ") + frameworkTitle + ' ' +
                         framework.version.text();
    return usesCuda() ? msg("%1 for the %2").with(what, gpus.join(", "))
                      : msg("%1 for the CPU").with(what);
}

const Step* Plan::findStep(const char* kind) const {
    const auto found = std::ranges::find(steps, kind, &Step::kind);
    return found == steps.end() ? nullptr : &*found;
}

const Candidate* Plan::findAcceptable(const Version& version, const QString& build) const {
    const auto found = std::ranges::find_if(acceptable, [&](const Candidate& it) {
        return it.version == version && it.build == build;
    });
    return found == acceptable.end() ? nullptr : &*found;
}

namespace {

Result<Plan> planWith(std::vector<Candidate> acceptable, Decision& decision,
                      const std::optional<Substitute>& substitute) {
    const Answers& answers = decision.answers;
    const Machine& machine = decision.machine;
    const Catalog& catalog = decision.catalog;
    const Request& request = decision.request;
    PythonInstall python;
    if (!answers.interpreter.isEmpty()) {
        python = TRY(namedPython(answers.interpreter, machine));
    }
    Plan plan{.stack = request.stack->id,
              .stackTitle = request.stack->title,
              .frameworkName = request.framework->id,
              .frameworkTitle = request.framework->title,
              .acceptable = std::move(acceptable),
              .requirements = request.requirements,
              .environment = answers.dir};
    plan.framework = plan.acceptable.front();
    plan.whyCpu = decision.whyCpu;
    if (answers.interpreter.isEmpty() && answers.environment == Answers::Environment::Conda) {
        python = chooseCondaPython(plan.framework, request.python, machine, catalog);
    } else if (answers.interpreter.isEmpty()) {
        python = TRY(choosePython(plan.framework, request.python, machine, catalog));
    }
    plan.python = python.version;
    plan.interpreter = python.interpreter;
    std::erase_if(plan.acceptable,
                  [&](const Candidate& it) { return !it.runsOnPython(plan.python); });

    const Candidate* other =
        substitute ? plan.findAcceptable(substitute->version, substitute->build) : nullptr;
    if (substitute && other != nullptr && other != &plan.acceptable.front()) {
        plan.framework = *other;
        decision.whyThisBuild = substitute->reason;
    }
    addHardware(plan, decision);
    TRY(settleCudaScope(plan, decision));
    plan.steps = stepsOf(plan, decision);
    for (const Step& step : plan.steps) {
        if (decision.catalog.nvidia.licenses.contains(step.kind) && step.byHand.isEmpty()) {
            plan.licenses.append(decision.catalog.nvidia.licenses[step.kind]);
        }
    }
    plan.warnings = warningsOf(plan, decision);
    return plan;
}

/// Nothing unless the installed build does as well for the cards as the `usual` plan's.
std::optional<Plan> planKeeping(const InstalledBuild& installed, Decision decision,
                                const Plan& usual) {
    if ((installed.yieldsToUsersWheel && (usual.usesCuda() || !installed.usedCard)) ||
        !narrowTo(installed, decision)) {
        return std::nullopt;
    }
    auto builds = chooseBuilds(decision).value_or(std::vector<Candidate>());
    std::erase_if(builds,
                  [&](const Candidate& it) { return !isThatBuild(it, installed, decision); });
    const auto withoutCard = cudaBuildWithoutItsCard(installed, decision);
    const bool lacksCard = builds.empty() && !usual.usesCuda() && withoutCard;
    if (lacksCard) {
        builds = {*withoutCard};
        decision.fit.reset();
        decision.whyCpu = usual.whyCpu;
    }
    if (builds.empty()) {
        return std::nullopt;
    }
    decision.whyThisBuild = msg("The environment has this build already, and it stays.");
    auto plan = planWith({builds.front()}, decision, std::nullopt);
    if (!plan || plan->gpus.size() < usual.gpus.size() ||
        (plan->findStep(step_kind::driver) != nullptr &&
         usual.findStep(step_kind::driver) == nullptr)) {
        return std::nullopt;
    }
    plan->keepsBuild = installed.isThere;
    plan->cardIsAway = lacksCard && installed.usedCard;
    if (lacksCard) {
        plan->warnings.push_back(
            msg("The CUDA build that is there stays. It is tested only on the CPU this time."));
    }
    return *plan;
}

} // namespace

Result<Plan> planAsAsked(const Answers& answers, const Machine& machine, const Catalog& catalog,
                         const std::optional<Substitute>& substitute) {
    Request request = TRY(makeRequest(answers, catalog));
    Decision start{answers, machine, catalog, std::move(request),
                   Hardware::of(answers, machine, catalog)};
    TRY(requireSuitableProcessor(start));
    if (!answers.interpreter.isEmpty()) {
        start.request.python = TRY(namedPython(answers.interpreter, machine)).version;
    }
    Decision decision = start;
    std::vector<Candidate> acceptable = TRY(chooseBuilds(decision));
    Plan usual = TRY(planWith(std::move(acceptable), decision, substitute));
    if (!answers.installed) {
        return usual;
    }
    if (auto kept = planKeeping(*answers.installed, start, usual)) {
        return *kept;
    }
    TRY(requireNoSwapForCpu(usual, *answers.installed, decision));
    return usual;
}

} // namespace gpuready
