// Turns a run's events into the bar's length and each step's mark.
#pragma once

#include "core/base/events.h"
#include "core/install/steps/step.h"
#include "wizard_pages/widgets.h"

#include <QSet>

namespace gpuready {

[[nodiscard]] inline bool isAboutUpdates(const Step& step) {
    return step.is<HideUpdatesStep>() || step.is<ExcludeDriversStep>();
}

/// Windows Update is dealt with later, but it is about the driver.
[[nodiscard]] inline Stage shownStageOf(const Step& step) {
    return isAboutUpdates(step) ? Stage::Driver : step.stage;
}

/// How far a run has come. It moves only on what was measured: bytes that arrived, and steps
/// that ended. So it stands still while a vendor's installer runs.
class RunProgress {
public:
    RunProgress() = default;
    explicit RunProgress(std::vector<Step> steps) : steps_(std::move(steps)) {}

    void take(const Event& event);
    /// Gives the step that was in progress its last mark.
    void end(Mark mark) { currentMark_ = mark; }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// From 0 to 1. It never goes back.
    [[nodiscard]] double fraction() const { return fraction_; }
    [[nodiscard]] Mark markOf(const Step& step) const;
    [[nodiscard]] Mark markOf(Stage stage) const;

private:
    std::vector<Step> steps_;
    QSet<QString> started_;
    QSet<QString> finished_;
    QString current_;
    Mark currentMark_ = Mark::Active;
    TransferProgress transfer_;
    double fraction_ = 0;
};

} // namespace gpuready
