#include "core/toolbox/measure/advise.h"

#include "core/base/json/json_reader.h"
#include "core/python/verify/stack_runner.h"
#include "core/toolbox/measure/stack_files.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr const char* measuringScript = "advise.py";

/// The card that CUDA would number 0.
const Gpu* cardToTrainOn(const Machine& machine) {
    const auto best = std::ranges::max_element(machine.gpus, {}, [](const Gpu& gpu) {
        return std::pair(gpu.capability, gpu.memoryMib.value_or(0));
    });
    return best == machine.gpus.end() ? nullptr : &*best;
}

void estimateAdvice(Advice& advice, const TrainingRules& rules, Gpu card) {
    constexpr qint64 assumedMib = 4096;
    if (!card.memoryMib) {
        card.memoryMib = assumedMib;
        advice.warnings.push_back(
            msg("No driver reports how much memory the card has, so 4 GiB is assumed."));
    }
    advice.card = card.name;
    advice.settings = rules.estimateFor(card);
    advice.reasons.push_back(msg("This is an estimate from the %1 MiB of the %2. To measure it, "
                                 "name an environment in which YOLO uses the card.")
                                 .with(*card.memoryMib, card.name));
}

/// False, with a warning that says why, if nothing was measured.
Result<bool> measureAdvice(Advice& advice, const TrainingRules& rules, InstalledStack stack,
                           const Machine& machine, const Supervision& supervision) {
    const QString script = stack.file(measuringScript);
    if (script.isEmpty()) {
        advice.warnings.push_back(msg("YOLO is not in %1, so nothing was measured.")
                                      .with(nativePath(stack.environment.folder)));
        return false;
    }
    stack.task.scripts += QStringList{TRY(requireFileOf(stack, "bench.py")), script};
    supervision.report(Activity{msg("Training briefly with larger and larger batches.")});
    const Json report = TRY(runOnStack(
        stack.environment, stack.task,
        {{"check_fp16.py", "fit_batch.py"}, {{"first_gpu_only", true}, {"advice", rules.json()}}},
        supervision));
    const auto devices = JsonReader(report)["devices"].items();
    if (devices.empty()) {
        advice.warnings.push_back(cardUnusedWarning(machine));
        return false;
    }
    const JsonReader fit = devices.front()["fit"];
    if (!fit["batch"].exists()) {
        if (fit["problem"].exists()) {
            advice.warnings.push_back(msg("It could not be measured. The framework said: %1")
                                          .with(fit["problem"].text()));
        } else {
            advice.warnings.push_back(
                msg("Not even the smallest batch fits into the card's free memory. Close other "
                    "programs that use it; \"gpuready watch\" lists them."));
        }
        return false;
    }
    advice.card = devices.front()["name"].text();
    advice.settings = {.batch = fit["batch"].number().value_or(0),
                       .imageSize = fit["image_size"].number().value_or(0),
                       .mixedPrecision = fit["mixed_precision"].flag(),
                       .device = devices.front()["index"].number().value_or(0)};
    advice.measuredMib = fit["needed_mib"].number().value_or(0);
    advice.reasons.push_back(
        msg("Measured on the %1: a batch of %2 took %3 of the %4 MiB that were free. The rest is "
            "left for validation and for pictures with many objects.")
            .with(advice.card, advice.settings.batch, *advice.measuredMib,
                  fit["free_mib"].number().value_or(0)));
    return true;
}

void adviseOnWorkers(Advice& advice, const TrainingRules& rules) {
    const WorkerRoom& room = advice.room;
    advice.settings.workers = rules.workersFor(room);
    if (room.memoryMib) {
        const Message reason =
            room.isCommitLimit
                ? msg("The workers are an estimate from the CPU and from the commit limit, %1 GiB "
                      "of RAM and page file. If Windows reports error 1455, use fewer.")
                : msg("The workers are an estimate from the PC's %1 GiB of RAM.");
        const qint64 roundedGib = (*room.memoryMib + 512) / 1024;
        advice.reasons.push_back(reason.with(roundedGib));
    }
}

} // namespace

Result<Advice> advise(const Workspace& workspace, const QString& nameOrPath,
                      const Supervision& supervision) {
    const Machine& machine = workspace.machine;
    std::optional<InstalledStack> stack;
    if (!nameOrPath.isEmpty()) {
        stack = TRY(findStackOfScripts(workspace, nameOrPath, supervision.stop));
    }
    const QString ownRules = stack ? stack->file(TrainingRules::fileName) : QString();
    TrainingRules rules = TrainingRules::builtIn();
    if (!ownRules.isEmpty()) {
        rules = TRY(TrainingRules::read(ownRules));
    }
    Advice advice{.room =
                      workspace.isThisPc ? roomOnThisPc(machine) : WorkerRoom{machine.memoryMib}};
    if (const Gpu* card = cardToTrainOn(machine)) {
        bool isMeasured = false;
        if (stack) {
            isMeasured = TRY(measureAdvice(advice, rules, *stack, machine, supervision));
        }
        if (!isMeasured) {
            estimateAdvice(advice, rules, *card);
        }
        if (!advice.settings.mixedPrecision) {
            advice.reasons.push_back(
                msg("Mixed precision is off, because it can give NaN on this card."));
        }
        adviseOnWorkers(advice, rules);
    } else {
        advice.settings = rules.forCpu();
        advice.reasons.push_back(msg("No NVIDIA card was found, so this is an estimate for the "
                                     "CPU, where training is slow."));
    }
    advice.command = rules.command(advice.settings);
    return advice;
}

Json adviceJson(const Advice& advice) {
    const TrainingSettings& settings = advice.settings;
    return {{"status", "ok"},
            {"command", advice.command},
            {"measured", advice.measuredMib.has_value()},
            {"card", textOrNull(advice.card)},
            {"batch", settings.batch},
            {"image_size", settings.imageSize},
            {"workers", settings.workers},
            {"mixed_precision", settings.mixedPrecision},
            {"measured_mib", numberOrNull(advice.measuredMib)},
            {"commit_limit_mib",
             advice.room.isCommitLimit ? numberOrNull(advice.room.memoryMib) : Json()},
            {"reasons", translated(advice.reasons)},
            {"warnings", translated(advice.warnings)}};
}

} // namespace gpuready
