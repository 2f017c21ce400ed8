#include "core/toolbox/tune/tune.h"

#include "app/commands/commands.h"
#include "core/install/inspect/verify.h"
#include "core/model/answers/tuning.h"

#include <algorithm>

namespace gpuready {
namespace {

QString tuningText(const std::vector<TuningItem>& items) {
    const QString indent(4, ' ');
    QString text;
    for (const auto& [choice, step, state] : items) {
        const bool isRecommended = state.advice == TweakState::Advice::Recommended;
        text += (isRecommended ? "+ " : "  ") + step.id + ": " + translated(state.current) +
                (state.canChange() ? " -> " + translated(state.wanted) : QString()) + "  (" +
                translated(adviceText(state.advice)) + ")\n" +
                paragraph(indent, translated({step.reason, state.note}).join(' ').trimmed());
    }
    return text;
}

Message tuningNextStep(const std::vector<TuningItem>& items, const PythonEnvironment& environment) {
    if (items.empty()) {
        return environment.kind == PythonEnvironment::Kind::None
                   ? msg("On Linux only a framework's variables are tuned, so name an environment.")
                   : msg("That environment has no framework with variables to tune.");
    }
    return msg("Nothing was changed. Add --apply with some of these names, or with "
               "\"recommended\" for those marked +. A variable takes --set NAME=VALUE.");
}

Result<QStringList> tuningChoicesIn(const CommandLine& line, const PythonEnvironment& environment,
                                    Terminal& terminal) {
    QStringList choices;
    for (const QString& typed : line.tuning) {
        if (typed.toLower() != "recommended") {
            TRY(addTuningChoice(choices, typed));
            continue;
        }
        std::vector<TuningItem> items = reviewTuning(environment);
        std::erase_if(items, [](const TuningItem& it) {
            return it.state.advice != TweakState::Advice::Recommended;
        });
        terminal.note(tuningText(items));
        TRY(line.yes || items.empty() ? Result<>() : terminal.requireConsent());
        for (const TuningItem& item : items) {
            TRY(addTuningChoice(choices, item.choice));
        }
    }
    return choices;
}

} // namespace

Result<> runTune(const CommandLine& line, Terminal& terminal) {
    const PythonEnvironment environment =
        line.environment.isEmpty() ? PythonEnvironment()
                                   : TRY(findEnvironment(line.environment, locateHome()));
    if (line.tuning.isEmpty()) {
        const std::vector<TuningItem> items = reviewTuning(environment);
        terminal.result({{"settings", tuningJson(items)}},
                        tuningText(items) + (items.empty() ? "" : "\n") +
                            paragraph({}, translated(tuningNextStep(items, environment))));
        return {};
    }
    const QStringList choices = TRY(tuningChoicesIn(line, environment, terminal));
    TRY(terminal.startLog("tune"));
    const Tuned tuned =
        TRY(applyTuning(locateHome(), choices, environment, terminal.supervision()));
    terminal.result({{"status", "ok"},
                     {"changed", tuned.changed},
                     {"needs_restart", tuned.needsRestart},
                     {"warnings", translated(tuned.warnings)},
                     {"settings", tuningJson(reviewTuning(environment))}},
                    translated(tuned.sentence()) + '\n');
    return {};
}

} // namespace gpuready
