#include "core/toolbox/tune/tune.h"
#include "app/commands/command_list.h"
#include "core/install/inspect/installed_stack.h"
#include "core/install/run/workspace.h"
#include "core/model/answers/tuning.h"

#include <algorithm>

namespace gpuready {
namespace {

struct TuneArguments : Arguments {
    QString environment;
    QStringList choices; ///< "NAME", "NAME=VALUE", or "NAME=" to unset it.
    bool yes = false;

    void declare(Flags flags) override {
        flags.addText("ENV,--env", "", environment, msg("An environment's folder, or its Python"));
        flags
            .addTexts("--apply", "NAMES", choices,
                      msg("Changes these settings, or all that are \"recommended\""))
            .oneValueAtATime()
            .splitAtCommas();
        flags
            .addTexts("--set", "NAME=VALUE", choices,
                      msg("Sets a framework's variable in the environment"))
            .oneValueAtATime();
        const auto unset = [this](const QStringList& names) {
            for (const QString& name : names) {
                choices.append(name + '=');
            }
        };
        flags.addTexts("--unset", "NAME", unset, msg("Unsets one")).oneValueAtATime();
        addYesFlag(flags, yes);
    }

    bool isUndoable() const override { return true; }
};

QString tuningText(const std::vector<TuningItem>& items) {
    const QString indent(4, ' ');
    QString text;
    for (const auto& [choice, step, state] : items) {
        const bool isRecommended = state.advice == TweakState::Advice::Recommended;
        text += (isRecommended ? "+ " : "  ") + step.id + ": " + translated(state.current);
        if (state.canChange()) {
            text += " -> " + translated(state.wanted);
        }
        text += "  (" + translated(adviceText(state.advice)) + ")\n";
        text += paragraph(indent, translated({step.reason, state.note}).join(' ').trimmed());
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

Result<QStringList> tuningChoicesIn(const TuneArguments& arguments,
                                    const PythonEnvironment& environment, Terminal& terminal) {
    QStringList choices;
    for (const QString& typed : arguments.choices) {
        if (typed.toLower() != "recommended") {
            TRY(addTuningChoice(choices, typed));
            continue;
        }
        std::vector<TuningItem> items = reviewTuning(environment);
        std::erase_if(items, [](const TuningItem& it) {
            return it.state.advice != TweakState::Advice::Recommended;
        });
        terminal.note(tuningText(items));
        if (!arguments.yes && !items.empty()) {
            TRY(terminal.requireConsent());
        }
        for (const TuningItem& item : items) {
            TRY(addTuningChoice(choices, item.choice));
        }
    }
    return choices;
}

Result<> runTune(const TuneArguments& arguments, Terminal& terminal) {
    PythonEnvironment environment;
    if (!arguments.environment.isEmpty()) {
        environment = TRY(findEnvironment(arguments.environment, locateHome()));
    }
    if (arguments.choices.isEmpty()) {
        const std::vector<TuningItem> items = reviewTuning(environment);
        QString text;
        if (!items.empty()) {
            text = tuningText(items) + '\n';
        }
        text += paragraph({}, translated(tuningNextStep(items, environment)));
        terminal.result({{"settings", tuningJson(items)}}, text);
        return {};
    }
    const QStringList choices = TRY(tuningChoicesIn(arguments, environment, terminal));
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

} // namespace

Subcommand tuneSubcommand() {
    return makeSubcommand(
        "tune", msg("Shows the settings that matter for training, or changes them"), runTune);
}

} // namespace gpuready
