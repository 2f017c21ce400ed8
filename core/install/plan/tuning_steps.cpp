#include "core/install/plan/tuning_steps.h"

#include "core/install/plan/decision.h"
#include "core/model/answers/tuning.h"

namespace gpuready {
namespace {

std::pair<Message, Message> tuningTitleAndReason(const QString& choice) {
    if (const VariableRule* rule = variableRuleOf(choice)) {
        return {choice.endsWith('=') ? msg("Unset %1 in this environment").with(rule->name)
                                     : msg("Set %1 in this environment").with(choice),
                rule->about};
    }
    const QMap<QString, std::pair<Message, Message>> words{
        {tweak::pageFile,
         {msg("Make the page file large enough"),
          msg("Each data-loading worker reserves gigabytes of virtual memory, and training stops "
              "with WinError 1455 when that runs out.")}},
        {tweak::powerPlan,
         {msg("Use the High performance power plan"),
          msg("The processor then keeps its speed while it prepares data for the card.")}},
        {tweak::gpuPreference,
         {msg("Let this Python draw with the NVIDIA card"),
          msg("On a PC with two kinds of graphics, it moves OpenGL and DirectX rendering to the "
              "faster one. CUDA uses the NVIDIA card anyway.")}},
        {tweak::longPaths,
         {msg("Allow long paths"),
          msg("Packages and data sets can have paths of over 260 characters, which otherwise "
              "fail.")}},
        {tweak::schedulingOff,
         {msg("Turn off hardware GPU scheduling"),
          msg("Results vary: some PCs train a little faster without it, others slower, and games "
              "need it for frame generation. Measure before and after.")}}};
    return words[choice];
}

} // namespace

Step tuningStep(const QString& choice, const QString& environment) {
    auto [title, reason] = tuningTitleAndReason(choice);
    Step step = workStep(TweakStep{choice, environment}, Stage::Tuning, std::move(title),
                         std::move(reason));
    step.id = choice.section('=', 0, 0);
    step.needsAdmin = isMachineWideTweak(choice);
    return step;
}

std::vector<Step> tuningStepsOf(const Plan& plan, const Planning& planning) {
    std::vector<Step> steps;
    for (const QString& choice : planning.answers.tuning) {
        if (planning.machine.os == OsFamily::Windows || !windowsTweaks().contains(choice)) {
            steps.push_back(tuningStep(choice, plan.environment));
        }
    }
    if (steps.empty()) {
        steps.push_back(idleStep("tuning", Stage::Tuning, msg("Nothing is tuned"),
                                 msg("The defaults are right for most PCs.")));
    }
    return steps;
}

} // namespace gpuready
