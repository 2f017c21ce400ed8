#include "core/install/plan/build_order.h"
#include "core/install/plan/decision.h"
#include "core/install/plan/kept_build.h"
#include "core/install/plan/python_choice.h"
#include "core/install/plan/shared_builds.h"

#include <algorithm>

namespace gpuready {
namespace {

Result<> requireSuitableProcessor(const Stack& framework, const Machine& machine,
                                  const Catalog& catalog) {
    if (machine.architecture != "x86_64" && machine.architecture != "amd64") {
        return fail(Failure::NoFit, error_code::unsupportedProcessor,
                    msg("This PC has an %1 processor, and the catalog has only x86-64 builds.")
                        .with(machine.architecture),
                    msg("Follow the framework's own instructions for this processor."));
    }
    if (framework.needsAvx && !machine.hasAvx) {
        return fail(
            Failure::NoFit, error_code::noAvx,
            msg("%1 needs a processor with AVX, and this one has none.").with(framework.title),
            msg("Use --stack %1 instead.").with(catalog.defaultStack));
    }
    return {};
}

Result<PythonInstall> pythonFor(const std::vector<Candidate>& builds, const Planning& planning) {
    const Answers& answers = planning.answers;
    if (!answers.interpreter.isEmpty()) {
        return namedPython(answers.interpreter, planning.machine);
    }
    PythonRange range = builds.front().pythons();
    for (const Candidate& build : builds) {
        range = range.sharedWith(build.pythons());
    }
    if (answers.environment == Answers::Environment::Conda) {
        return chooseCondaPython(range, answers.python, planning.machine, planning.catalog);
    }
    return choosePython(range, answers.python, planning.machine, planning.catalog);
}

Component componentOf(const Decision& decision, const Planning& planning) {
    const WantedFramework& wanted = decision.wanted;
    Component component{.stack = wanted.stack->id,
                        .stackTitle = wanted.stack->title,
                        .framework = wanted.framework->id,
                        .title = wanted.framework->title,
                        .build = decision.builds.front(),
                        .acceptable = decision.builds,
                        .whyThisBuild = whyThisBuild(decision, planning),
                        .bringsCuda = bringsCuda(decision.builds.front(), *wanted.framework),
                        .isMeantForCpu = decision.isMeantForCpu,
                        .keepsBuild = decision.kept && decision.kept->isThere,
                        .cardIsAway = decision.lacksCard && decision.kept->usedCard,
                        .whyCpu = decision.whyCpu};
    if (decision.fit) {
        component.gpus = namesOf(decision.fit->covered);
        for (const Card& card : decision.fit->leftOut) {
            component.capabilitiesLeftOut.append(card.capability);
        }
    }
    return component;
}

void substitute(Component& component, const BuildName& name, const Message& reason,
                const Stack& framework) {
    const Candidate* other = component.findAcceptable(name);
    if (other != nullptr && name != component.build.name()) {
        component.build = *other;
        component.bringsCuda = bringsCuda(*other, framework);
        component.whyThisBuild = reason;
    }
}

Result<Plan> planWith(std::vector<Decision> decisions, const Planning& planning,
                      const Substitution& substitution) {
    const std::vector<Candidate> together = TRY(buildsThatGoTogether(decisions));
    const PythonInstall python = TRY(pythonFor(together, planning));
    TRY(narrowToSharedBuilds(decisions, together, python.version, planning));

    Plan plan{.filesRead = planning.request.project.filesRead,
              .python = python.version,
              .interpreter = python.interpreter,
              .environment = planning.answers.dir,
              .asOf = planning.request.asOf};
    for (std::size_t at = 0; at < decisions.size(); ++at) {
        Component component = componentOf(decisions[at], planning);
        if (at < substitution.builds.size()) {
            substitute(component, substitution.builds[at], substitution.reason,
                       *decisions[at].wanted.framework);
        }
        if (at == 0 && substitution.holdsRelease && !component.keepsBuild) {
            component.whyThisBuild = substitution.reason;
        }
        if (const auto& fit = decisions[at].fit) {
            plan.driver = {std::max(plan.driver.action, fit->driverAction),
                           std::max(plan.driver.minimum, component.build.driverFloor),
                           planning.hardware.lastBranch()};
        }
        plan.components.push_back(std::move(component));
    }
    TRY(settleCudaScope(plan, planning));
    settleLines(plan, planning);
    plan.steps = stepsOf(plan, planning);
    std::ranges::stable_partition(plan.steps,
                                  [](const Step& it) { return !it.traits().comesLast; });
    const QMap<QString, QUrl>& licenses = planning.catalog.nvidia.licenses;
    for (const Step& step : plan.steps) {
        if (licenses.contains(step.kind()) && step.byHand.isEmpty()) {
            plan.licenses.append(licenses[step.kind()]);
        }
    }
    const std::vector<Message> ofLines = std::exchange(plan.warnings, {});
    plan.warnings = warningsOf(plan, decisions, planning);
    addNew(plan.warnings, ofLines);
    return plan;
}

/// A release that the answers rule out is not taken.
void holdToRelease(WantedFramework& wanted, const Version& version) {
    const Version release = version.first(3);
    if (wanted.versions.allows(release)) {
        wanted.version = release;
        wanted.versions.add(Specifier::parse("==" + release.text() + ".*").value_or(Specifier()));
    }
}

/// A release that the README names tells the framework's time better than the project's date does.
QDate dayOfFramework(const Request& request, const Stack& framework) {
    for (const Requirement& hint : request.project.hints) {
        const Version named = hint.specifier.exactVersion();
        for (const Release& release : framework.releases) {
            if (request.answers.dating == Answers::Dating::Auto && hint.name == framework.package &&
                !named.isEmpty() && release.version.startsWith(named.first(2))) {
                return release.released.addDays(daysToComeIntoUse);
            }
        }
    }
    return request.asOf;
}

Result<Wanted> wantedHere(const Request& request, const Machine& machine, const Catalog& catalog,
                          const Substitution& substitution) {
    const Answers& answers = request.answers;
    Wanted wanted = TRY(wantedBy(answers, catalog, request.leavesHelpersPlain));
    for (std::size_t at = 0; at < wanted.frameworks.size(); ++at) {
        WantedFramework& each = wanted.frameworks[at];
        if (at < substitution.builds.size()) {
            each.earlierVersion = substitution.builds[at].version;
            each.earlierBuild = substitution.builds[at].build;
        }
        if (request.installed.contains(each.framework->id)) {
            each.installed = request.installed[each.framework->id];
        }
        TRY(requireSuitableProcessor(*each.framework, machine, catalog));
        each.asOf = dayOfFramework(request, *each.framework);
        each.preferredCuda = request.project.preferredCuda.first(2);
        each.broughtAlong = request.broughtAlong;
        if (!answers.interpreter.isEmpty()) {
            each.python = TRY(namedPython(answers.interpreter, machine)).version;
        }
    }
    if (substitution.holdsRelease) {
        holdToRelease(wanted.frameworks.front(), substitution.builds.front().version);
    }
    return wanted;
}

Result<Plan> planFrameworks(const Request& request, const Machine& machine, const Catalog& catalog,
                            const Substitution& substitution) {
    const Answers& answers = request.answers;
    const Wanted wanted = TRY(wantedHere(request, machine, catalog, substitution));
    const Planning planning{answers, machine, catalog, Hardware::of(answers, machine, catalog),
                            wanted,  request};
    std::vector<Decision> decisions;
    decisions.reserve(wanted.frameworks.size());
    for (const WantedFramework& each : wanted.frameworks) {
        decisions.push_back(TRY(decide(each, planning)));
    }
    const Plan usual = TRY(planWith(decisions, planning, substitution));

    Plan best = usual;
    for (std::size_t at = 0; at < decisions.size(); ++at) {
        const Component& component = usual.components[at];
        const auto installed = request.installed.find(component.framework);
        if (installed == request.installed.end()) {
            continue;
        }
        if (auto kept = decideToKeep(*installed, wanted.frameworks[at], component, planning)) {
            std::vector<Decision> keeping = decisions;
            keeping[at] = *kept;
            if (const auto plan = planWith(keeping, planning, substitution);
                plan && isAsGood(*plan, usual)) {
                best = *plan;
                decisions = keeping;
                continue;
            }
        }
        TRY(requireNoSwapForCpu(component, *installed, planning));
    }
    return best;
}

} // namespace

bool hasHelpers(const Answers& answers, const Catalog& catalog) {
    const auto countWith = [&](bool leavesHelpersPlain) {
        return wantedBy(answers, catalog, leavesHelpersPlain).value_or(Wanted()).frameworks.size();
    };
    return countWith(true) < countWith(false);
}

Result<Plan> planAsAsked(const Request& request, const Machine& machine, const Catalog& catalog,
                         const Substitution& substitution) {
    auto plan = planFrameworks(request, machine, catalog, substitution);
    if (plan || request.leavesHelpersPlain || !hasHelpers(request.answers, catalog)) {
        return plan;
    }
    Request plain = request;
    plain.leavesHelpersPlain = true;
    return planFrameworks(plain, machine, catalog, substitution);
}

} // namespace gpuready
