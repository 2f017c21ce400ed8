// The page that shows a run's steps, and the ways on after a failure.
#pragma once

#include "wizard_pages/next_steps.h"
#include "wizard_pages/page.h"
#include "wizard_pages/run_progress.h"

#include <QElapsedTimer>
#include <QProgressBar>
#include <QTimer>

namespace gpuready {

class ProgressPage : public Page {
public:
    ProgressPage(const QString& logPath, const QStringList& mirrors);

    void begin(const Message& heading, const std::vector<Step>& steps);
    /// Replaces the steps, once resolving has settled on those that will really run.
    void showSteps(const std::vector<Step>& steps);
    void showProgress(const Event& event);
    void showStopping();
    /// Shows a failure, a stop, or the need to restart.
    void showFailure(const Error& error, const std::vector<NextStep>& nextSteps);
    [[nodiscard]] const RunProgress& progress() const { return progress_; }

    QPushButton* const back;
    QPushButton* const retry;
    QPushButton* const later;
    QPushButton* const restart;
    QPushButton* const stop;
    QComboBox* const mirror; ///< The first item only names the box. The others' text is an id.
    QPushButton* const useFile;
    QPushButton* const copyReport;

private:
    struct StepRow {
        MarkIcon* mark;
        QLabel* title;
    };

    void showOnly(const QList<QWidget*>& shown);
    void showMarks();
    void showActivity(const Message& activity);
    void showTimeSpent();

    Notice* error_;
    NextStepButtons* nextSteps_;
    QWidget* remedies_;
    QLabel* activity_;
    QProgressBar* bar_;
    QLabel* transfer_;
    QVBoxLayout* steps_;
    QList<StepRow> rows_; ///< One for each step that is work.
    RunProgress progress_;
    Message doing_;
    QElapsedTimer sinceActivity_;
    QElapsedTimer sinceBytes_; ///< Valid only while a download is unfinished.
    QTimer clock_;
};

} // namespace gpuready
