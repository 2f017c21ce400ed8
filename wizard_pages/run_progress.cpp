#include "wizard_pages/run_progress.h"

#include <QMap>

#include <algorithm>

namespace gpuready {
namespace {

/// A weight of 1 is about ten seconds, in which a campus link brings this much.
constexpr double bytesOfOneWeight = 50e6;

} // namespace

void RunProgress::take(const Event& event) {
    if (const auto* transfer = std::get_if<TransferProgress>(&event)) {
        transfer_ = *transfer;
    } else if (const auto* started = std::get_if<StepStarted>(&event)) {
        current_ = started->id;
        started_.insert(current_);
    } else if (const auto* finished = std::get_if<StepFinished>(&event)) {
        finished_.insert(finished->id);
    }
    // What resolving fetches comes before any step, and is no part of the whole.
    if (current_.isEmpty() && finished_.isEmpty()) {
        transfer_ = {};
    }
    double all = 0;
    double done = 0;
    if (transfer_.totalBytes) {
        all = static_cast<double>(*transfer_.totalBytes) / bytesOfOneWeight;
        done = static_cast<double>(transfer_.doneBytes) / bytesOfOneWeight;
    }
    for (const Step& step : steps_) {
        all += step.traits().weight;
        if (finished_.contains(step.id)) {
            done += step.traits().weight;
        }
    }
    if (all > 0) {
        fraction_ = std::max(fraction_, done / all);
    }
}

Mark RunProgress::markOf(const Step& step) const {
    if (!step.isWork()) {
        return Mark::Idle;
    }
    if (finished_.contains(step.id)) {
        return Mark::Done;
    }
    if (step.id == current_) {
        return currentMark_;
    }
    // After a failure, a run still takes the last steps that are about the whole PC.
    return started_.contains(step.id) ? Mark::Failed : Mark::Waiting;
}

Mark RunProgress::markOf(Stage stage) const {
    QList<Mark> marks;
    QList<Mark> marksOfLaterSteps;
    for (const Step& step : steps_) {
        if (shownStageOf(step) == stage) {
            (isAboutUpdates(step) ? marksOfLaterSteps : marks).append(markOf(step));
        }
    }
    // The driver is done once it is installed, though Windows Update is dealt with much later.
    if (marks.contains(Mark::Done)) {
        marksOfLaterSteps.removeAll(Mark::Waiting);
    }
    marks += marksOfLaterSteps;
    if (marks.contains(Mark::Done)) {
        std::ranges::replace(marks, Mark::Waiting, Mark::Partly);
    }
    // A stage takes the most urgent mark of its steps.
    for (const Mark mark : {Mark::Failed, Mark::Active, Mark::Partly, Mark::Waiting, Mark::Done}) {
        if (marks.contains(mark)) {
            return mark;
        }
    }
    return Mark::Idle;
}

} // namespace gpuready
