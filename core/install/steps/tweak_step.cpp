#include "core/install/steps/step_kinds.h"
#include "core/model/answers/tuning.h"
#include "core/system/tuning/tweaks.h"

namespace gpuready {
namespace {

PythonEnvironment tunedEnvironment(const Json& params) {
    const auto folder = member<QString>(params, "folder");
    return folder.isEmpty() ? PythonEnvironment() : PythonEnvironment::at(folder);
}

Result<> takeTweak(const Json& params, StepContext& context) {
    const QString choice = TRY(checkedTuningChoice(params.at("choice").get<QString>()));
    const PythonEnvironment environment = tunedEnvironment(params);
    TRY(requireTweakPossible(tweakState(choice, environment)));
    if (isMachineWideTweak(choice)) {
        TRY(asAdministrator(step_kind::tweak, {{"choice", choice}}, context));
    } else {
        TRY(applyTweak(choice, environment, context.journal));
    }
    if (tweakNeedsRestart(choice)) {
        context.supervision.report(
            Warning{msg("Restart the computer for \"%1\" to take effect.").with(choice)});
    }
    return {};
}

} // namespace

StepKind tweakKind() {
    return {.isDone =
                [](const Json& params, StepContext&) {
                    return tweakState(params.at("choice").get<QString>(), tunedEnvironment(params))
                               .advice == TweakState::Advice::Fine;
                },
            .apply =
                [](const Json& params, StepContext& context) {
                    return asOptional(takeTweak(params, context), params, context);
                },
            .changesThings = false};
}

} // namespace gpuready
