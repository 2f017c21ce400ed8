#include "wizard_pages/progress_page.h"

#include "core/fetch/store/download_file.h"
#include "wizard_pages/log_view.h"

#include <QCheckBox>

namespace gpuready {
namespace {

constexpr int barSteps = 1000;

bool isAboutDownloading(const Error& error) {
    return mirrorsFailed(error) ||
           QStringList{error_code::noSource, error_code::noSuchBuild, error_code::resolveFailed,
                       error_code::badSignature, error_code::badArchive}
               .contains(error.code);
}

} // namespace

ProgressPage::ProgressPage(const QString& logPath, const QStringList& mirrors)
    : Page(msg("Setting up")), back(addButton(msg("&Back"), "back")),
      retry(addButton(msg("&Try again"), "retry")),
      later(addButton(msg("Restart l&ater"), "later")),
      restart(addButton(msg("&Restart now"), "restart")), stop(addButton(msg("S&top"), "stop")),
      mirror(makeComboBox("other-mirror")),
      useFile(makeButton(msg("Use a &file I have…"), "use-file")),
      copyReport(makeButton(msg("&Copy report"), "copy-report")), error_(new Notice("error")),
      nextSteps_(new NextStepButtons), remedies_(makeRow({mirror, useFile, copyReport})),
      activity_(makeLabel(QString(), Weight::Strong)), bar_(new QProgressBar),
      transfer_(makeLabel(QString(), Weight::Quiet)), steps_(new QVBoxLayout) {
    transfer_->setObjectName("transfer");
    bar_->setObjectName("bar");
    bar_->setTextVisible(false);
    bar_->setRange(0, barSteps);
    bar_->setAccessibleName(translated(msg("Progress")));
    mirror->addItem(translated(msg("Try another mirror")));
    mirror->addItems(mirrors);
    mirror->setAccessibleName(mirror->itemText(0));
    mirror->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* showLog = new QCheckBox(translated(msg("Show the &log")));
    showLog->setObjectName("show-log");
    auto* log = new LogView(logPath);
    log->hide();
    connect(showLog, &QCheckBox::toggled, log, &QWidget::setVisible);
    connect(&clock_, &QTimer::timeout, this, [this] { showTimeSpent(); });
    steps_->setSpacing(8);
    addToBody({error_, nextSteps_, activity_, bar_, transfer_});
    body()->addLayout(steps_);
    footer()->addWidget(remedies_);
    footer()->addWidget(showLog);
    footer()->addWidget(log);
}

void ProgressPage::begin(const Message& heading, const std::vector<Step>& steps) {
    setHeading(heading);
    showOnly({activity_, transfer_, stop});
    showSteps(steps);
    stop->setEnabled(true);
    setPrimary(nullptr);
    showActivity(msg("Please wait"));
    clock_.start(std::chrono::seconds(1));
}

void ProgressPage::showSteps(const std::vector<Step>& steps) {
    progress_ = RunProgress(steps);
    transfer_->clear();
    sinceBytes_.invalidate();
    clearLayout(steps_);
    rows_.clear();
    for (const Step& step : steps) {
        if (step.isWork()) {
            const StepRow row{new MarkIcon, makeLabel(step.title)};
            rows_.append(row);
            steps_->addWidget(makeMarkedRow(row.mark, row.title));
        }
    }
    showMarks();
}

void ProgressPage::showProgress(const Event& event) {
    progress_.take(event);
    if (const auto* transfer = std::get_if<TransferProgress>(&event)) {
        transfer_->setText(translated(transferMessage(*transfer)));
        if (transfer->doneBytes == transfer->totalBytes) {
            sinceBytes_.invalidate();
        } else {
            sinceBytes_.start();
        }
    } else if (const auto* activity = std::get_if<Activity>(&event)) {
        showActivity(activity->message);
    } else if (const auto* started = std::get_if<StepStarted>(&event)) {
        showActivity(started->title);
    }
    showMarks();
}

void ProgressPage::showStopping() {
    stop->setEnabled(false);
    showActivity(msg("Stopping. An installer that has started must finish first."));
}

void ProgressPage::showFailure(const Error& error, const std::vector<NextStep>& nextSteps) {
    clock_.stop();
    if (error.kind == Failure::RestartNeeded) {
        setHeading(msg("Restart to continue"));
        showOnly({later, restart});
        setPrimary(later); // A stray Enter must not restart the PC.
        progress_.end(Mark::Done);
        error_->sayFailure(error, Tone::Caution);
    } else if (error.kind == Failure::Cancelled) {
        setHeading(msg("Stopped"));
        showOnly({back, retry});
        retry->setText(translated(msg("Con&tinue")));
        setPrimary(retry);
        progress_.end(Mark::Waiting);
        const Message stopped = progress_.steps().empty()
                                    ? msg("It was stopped before it had finished.")
                                    : msg("What was downloaded is kept. Continue now, or close "
                                          "this window and continue another day.");
        error_->say(translated(stopped), Tone::Caution);
    } else {
        setHeading(msg("That did not work"));
        showOnly({remedies_, back, retry});
        QPushButton* likeliest = nextSteps_->showSteps(nextSteps);
        retry->setText(translated(msg("&Try again")));
        mirror->setCurrentIndex(0);
        mirror->setVisible(isAboutDownloading(error) && mirror->count() > 2);
        useFile->setVisible(isAboutDownloading(error));
        copyReport->setText(translated(msg("&Copy report")));
        // Trying again rarely changes what a computation gives.
        setPrimary(likeliest != nullptr && error.kind == Failure::Verification ? likeliest : retry);
        progress_.end(Mark::Failed);
        error_->sayFailure(error);
    }
    showMarks();
    enter();
}

void ProgressPage::showOnly(const QList<QWidget*>& shown) {
    for (QWidget* widget :
         std::initializer_list<QWidget*>{error_, nextSteps_, remedies_, activity_, transfer_, back,
                                         retry, later, restart, stop}) {
        widget->setVisible(shown.contains(widget));
    }
}

void ProgressPage::showMarks() {
    // A bar that has nothing to measure would look stuck.
    bar_->setHidden(activity_->isHidden() || (rows_.isEmpty() && progress_.fraction() == 0));
    bar_->setValue(static_cast<int>(progress_.fraction() * barSteps));
    qsizetype row = 0;
    for (const Step& step : progress_.steps()) {
        if (step.isWork()) {
            const Mark mark = progress_.markOf(step);
            rows_[row].mark->setMark(mark);
            setWeight(rows_[row].title, mark == Mark::Waiting ? Weight::Quiet : Weight::Plain);
            ++row;
        }
    }
}

void ProgressPage::showActivity(const Message& activity) {
    doing_ = activity;
    sinceActivity_.start();
    showTimeSpent();
}

/// The only sign of life that can honestly be given for an installer that says nothing.
void ProgressPage::showTimeSpent() {
    const qint64 seconds = sinceActivity_.elapsed() / 1000;
    QString text = translated(doing_);
    if (seconds >= 5) {
        text += QString("  (%1:%2)").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    }
    activity_->setText(text);
    // After a silence, the last rate and time left are no longer true.
    if (sinceBytes_.isValid() && sinceBytes_.hasExpired(8000)) {
        transfer_->setText(translated(msg("Waiting for the server…")));
    }
}

} // namespace gpuready
