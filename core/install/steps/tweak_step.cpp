#include "core/install/steps/tweak_step.h"

#include "core/install/steps/admin_steps.h"
#include "core/model/answers/tuning.h"
#include "core/system/tuning/tweaks.h"
#include "core/system/worker/admin_work.h"

namespace gpuready {
namespace {

PythonEnvironment tunedEnvironment(const TweakStep& step) {
    return step.folder.isEmpty() ? PythonEnvironment() : PythonEnvironment::at(step.folder);
}

Result<> takeTweak(const TweakStep& step, StepContext& context) {
    const QString choice = TRY(checkedTuningChoice(step.choice));
    const PythonEnvironment environment = tunedEnvironment(step);
    TRY(requireTweakPossible(tweakState(choice, environment)));
    if (isMachineWideTweak(choice)) {
        TRY(asAdministrator(admin_request::tweak, {{"choice", choice}}, context));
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

TweakStep TweakStep::fromJson(const Json& params) {
    return {params.at("choice").get<QString>(), member<QString>(params, "folder"),
            member<bool>(params, "required")};
}

Json TweakStep::toJson() const {
    return {{"choice", choice}, {"folder", folder}, {"required", required}};
}

bool TweakStep::isDone(const Look& /*look*/) const {
    return tweakState(choice, tunedEnvironment(*this)).advice == TweakState::Advice::Fine;
}

Result<> TweakStep::apply(StepContext& context) const {
    const Result<> outcome = takeTweak(*this, context);
    return required ? outcome : asWarning(outcome, context);
}

} // namespace gpuready
