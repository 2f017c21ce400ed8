#include "core/toolbox/tune/tune.h"

#include "core/base/files/files.h"
#include "core/install/plan/tuning_steps.h"
#include "core/platform/system.h"
#include "core/system/tuning/tweaks.h"
#include "core/system/tuning/variables.h"

#include <algorithm>

namespace gpuready {
namespace {

/// A Python of its own is shared by every project that has no environment.
Result<> requireOwnVariables(const QString& name, const PythonEnvironment& environment) {
    using enum PythonEnvironment::Kind;
    if ((environment.kind == Venv || environment.kind == Conda) && !environment.isCondaBase()) {
        return requireWritable(environment.sitePackages());
    }
    return fail(Failure::Input, error_code::noEnvironment,
                msg("%1 is set for one environment, never for the whole PC.").with(name),
                msg("Name a venv or a conda environment other than base."));
}

} // namespace

TuningItem tuningItem(const QString& choice, const PythonEnvironment& environment) {
    return {choice, tuningStep(choice, environment.folder), tweakState(choice, environment)};
}

std::vector<TuningItem> reviewTuning(const PythonEnvironment& environment) {
    QStringList choices;
    if (hostOs == OsFamily::Windows) {
        choices = windowsTweaks();
    }
    if (environment.kind != PythonEnvironment::Kind::None) {
        const auto installed = environment.installedPackages();
        for (const VariableRule& rule : variableRules()) {
            if (readerOf(rule, installed)) {
                choices.append(rule.name + '=' + rule.recommended);
            }
        }
    }
    std::vector<TuningItem> items;
    for (const QString& choice : choices) {
        items.push_back(tuningItem(choice, environment));
    }
    return items;
}

Message adviceText(TweakState::Advice advice) {
    const std::array texts{msg("Nothing to do"), msg("Recommended"), msg("Optional"),
                           msg("Not available")};
    return texts.at(static_cast<std::size_t>(advice));
}

Json tuningJson(const std::vector<TuningItem>& items) {
    constexpr std::array names{"fine", "recommended", "optional", "unavailable"};
    Json rows = Json::array();
    for (const auto& [choice, step, state] : items) {
        rows.push_back({{"name", step.id},
                        {"advice", names.at(static_cast<std::size_t>(state.advice))},
                        {"current", translated(state.current)},
                        {"wanted", translated(state.wanted)},
                        {"reason", translated(step.reason)},
                        {"note", textOrNull(translated(state.note))},
                        {"needs_admin", step.needsAdmin},
                        {"needs_restart", tweakNeedsRestart(choice)}});
    }
    return rows;
}

Result<Tuned> applyTuning(const Home& home, const QStringList& choices,
                          const PythonEnvironment& environment, const Supervision& supervision) {
    std::vector<Step> steps;
    std::vector<Message> notes;
    bool needsRestart = false;
    for (const QString& choice : choices) {
        auto [same, step, state] = tuningItem(choice, environment);
        const bool isVariable = variableRuleOf(choice) != nullptr;
        if (isVariable) {
            TRY(requireOwnVariables(step.id, environment));
        }
        TRY(requireTweakPossible(state));
        needsRestart = needsRestart || (state.canChange() && tweakNeedsRestart(choice));
        if (isVariable && !state.note.isEmpty()) {
            notes.push_back(state.note);
            supervision.report(Warning{state.note});
        }
        std::get<TweakStep>(step.action).required = true;
        steps.push_back(step);
    }
    // Steps that need rights go last, so that a declined prompt costs only those.
    std::ranges::stable_sort(steps, {}, &Step::needsAdmin);
    const auto run = TRY(Run::start(home, supervision));
    Tuned tuned{TRY(run->adjust("tune", steps)), needsRestart};
    tuned.warnings.insert(tuned.warnings.begin(), notes.begin(), notes.end());
    return tuned;
}

} // namespace gpuready
