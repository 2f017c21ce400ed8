#include "core/install/run/run_steps.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/python/packages/unfinished_packages.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr qint64 smallFilesAllowance = 400'000'000;

/// Small wheels grow up to about four times when unpacked, and CUDA's about twice.
qint64 unpackedEstimate(qint64 wheelBytes) {
    return std::min(4 * wheelBytes, (2 * wheelBytes) + smallFilesAllowance);
}

/// Gives whether it changed anything.
Result<bool> applyStep(const Step& step, const StepKind& kind, StepContext& context) {
    Journal& journal = context.journal;
    if (!kind.changesThings) {
        const std::size_t changesBefore = journal.records("change").size();
        TRY(kind.apply(step.params, context));
        return journal.records("change").size() > changesBefore;
    }
    TRY(journal.record({{"record", "begin"}, {"step", step.id}}));
    TRY(kind.apply(step.params, context));
    TRY(journal.record({{"record", "done"}, {"step", step.id}}));
    return true;
}

Result<bool> takeStep(const Step& step, const StepKind& kind, StepContext& context) {
    const Supervision& supervision = context.supervision;
    const bool isDone = kind.isDone(step.params, context);
    if (supervision.stop.stop_requested()) {
        return cancelled();
    }
    if (isDone) {
        supervision.report(StepFinished{step.id, false});
        return false;
    }
    logLine("step " + step.id + ": " + translated(step.title));
    supervision.report(StepStarted{step.id, step.title});
    const bool changed = TRY(applyStep(step, kind, context));
    supervision.report(StepFinished{step.id, changed});
    return changed;
}

} // namespace

DownloadSettings checkingWheels() {
    return {.checkUnhashed = [](const QString& partial, const std::stop_token& stop) {
        return partial.contains(".whl.part") ? checkWheelRecord(partial, stop) : Result<>();
    }};
}

Needs needsOf(const std::vector<Step>& steps, const QString& environment, StepContext& context) {
    Needs needs;
    for (const Step& step : steps) {
        const StepKind& kind = *findStepKind(step.kind);
        if (auto needed = kind.files(step.params);
            !needed.empty() && !kind.isDone(step.params, context)) {
            needs.files.insert(needs.files.end(), needed.begin(), needed.end());
            needs.rights = needs.rights || needsRightsToGoOn(step);
            for (const Artifact& archive : artifactsIn(step.params, {"cudnn", "zlibwapi"})) {
                context.admin.vouchFor(archive.sha256);
            }
        }
    }
    qint64 all = 0;
    qint64 uncached = 0;
    for (const Artifact& file : needs.files) {
        all += file.size.value_or(0);
        if (!context.store.cache().seemsToHold(file)) {
            const bool isAtHand = file.urls.value(0).isLocalFile() ||
                                  context.store.userFiles().contains(file.fileName);
            uncached += file.size.value_or(0);
            needs.downloadBytes += isAtHand ? 0 : file.size.value_or(0);
            needs.hasUnknownSizes = needs.hasUnknownSizes || (!isAtHand && !file.size);
        }
    }
    // uv unpacks into our folder. An environment on the same drive links to the large libraries.
    needs.homeBytes = uncached + unpackedEstimate(uncached);
    if (onSameDrive(environment, context.home.root)) {
        needs.homeBytes += std::min(4 * all, smallFilesAllowance);
    } else {
        needs.environmentBytes = unpackedEstimate(all);
    }
    return needs;
}

Result<> requireRoomFor(const Needs& needs, const QString& environment, const Home& home) {
    TRY(requireFreeSpace(environment, needs.environmentBytes));
    return requireFreeSpace(home.root, needs.homeBytes);
}

Result<bool> runSteps(const std::vector<Step>& steps, const QString& environment,
                      StepContext& context) {
    const Needs needs = needsOf(steps, environment, context);
    // uv cannot always install over what it left half done, and that takes up room.
    if (std::ranges::any_of(steps, [](const Step& it) { return it.kind == step_kind::packages; })) {
        removeUnfinishedUnpacking(context.home.uvCache());
        TRY(removeUnfinishedPackages(PythonEnvironment::at(environment),
                                     context.store.cache().pathsOf(needs.files)));
    }
    TRY(requireRoomFor(needs, environment, context.home));
    // Now, while the user is still there: the prompt would time out after a long download.
    if (needs.rights) {
        TRY(context.admin.getRights());
    }
    // In the order of the steps, so that an installer runs while the later files are still coming.
    context.store.prefetch(needs.files, CacheCheck::UnlessUnpacked);

    bool changed = false;
    for (const Step& step : steps) {
        changed = TRY(takeStep(step, *findStepKind(step.kind), context)) || changed;
    }
    return changed;
}

} // namespace gpuready
