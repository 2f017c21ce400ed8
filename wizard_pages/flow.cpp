#include "wizard_pages/flow.h"

#include "core/base/log.h"
#include "core/platform/folders.h"
#include "core/platform/restart.h"
#include "core/repair/report/report.h"
#include "wizard_pages/done_page.h"
#include "wizard_pages/path_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gpuready {
namespace {

QStringList mirrorIdsOf(const Catalog& catalog) {
    QStringList ids;
    for (const Mirror& mirror : catalog.mirrors) {
        ids.append(mirror.id);
    }
    return ids;
}

} // namespace

void Session::show(Page* page) const {
    if (pages->indexOf(page) < 0) {
        pages->addWidget(page);
    }
    pages->setCurrentWidget(page);
    page->enter();
}

Flow::Flow(Session& session)
    : session_(session),
      progress_(new ProgressPage(session.logPath, mirrorIdsOf(session.workspace.catalog))) {
    session_.pages->addWidget(progress_);
    onClick(progress_->stop, [this] { requestStop(); });
    onClick(progress_->retry, [this] { retry(); });
    onClick(progress_->restart, [this] { restart(); });
    onClick(progress_->later, [this] { progress_->window()->close(); });
    onClick(progress_->copyReport, [this] { copyReport(); });
    onClick(progress_->useFile, [this] {
        askForPaths(progress_, PathKind::Files, msg("Choose the files that you downloaded"),
                    downloadsFolder(), [this](const QStringList& files) {
                        session_.answers.from += files;
                        retry();
                    });
    });
    connect(progress_->mirror, &QComboBox::activated, this, [this](int index) {
        if (index > 0) {
            session_.answers.mirror = progress_->mirror->itemText(index);
            session_.answers.indexUrl.clear();
            retry();
        }
    });
}

void Flow::requestStop() {
    progress_->showStopping();
    session_.engine.requestStop();
}

void Flow::reportSteps(const std::vector<Step>& steps) {
    session_.engine.post([this, steps] { progress_->showSteps(steps); });
}

DonePage* Flow::showDone(const Outcome& outcome, QWidget* preface) {
    auto* page = new DonePage(outcome, session_.workspace, preface);
    const auto leadTo = [&](QPushButton* button, WayIn way) {
        onClick(button, [this, way, environment = outcome.environment] {
            session_.showEnvironment(environment, way);
        });
    };
    leadTo(page->waysIn->notebook, WayIn::Notebook);
    leadTo(page->waysIn->editors, WayIn::Editor);
    leadTo(page->waysIn->example, WayIn::Training);
    leadTo(page->whatNext, WayIn::Overview);
    session_.show(page);
    return page;
}

Answers Flow::chosenSources() const {
    const Answers& answers = session_.answers;
    return {.from = answers.from,
            .trustFiles = answers.trustFiles,
            .mirror = answers.mirror,
            .indexUrl = answers.indexUrl};
}

void Flow::report(const Event& event) {
    session_.engine.post([this, event] {
        progress_->showProgress(event);
        showSide();
    });
}

void Flow::showFailure(const Error& error) {
    logError(error);
    session_.show(progress_);
    progress_->showFailure(error, nextStepsAfter(error));
}

NextStep Flow::repairStep(const PythonEnvironment& environment, const Error& error) const {
    return {msg("&Repair"), "repair",
            std::bind_front(session_.showRepair, environment, causeText(error))};
}

void Flow::retry() {
    // The buttons are hidden at once, so that the retry cannot be asked for twice.
    progress_->begin(msg("Setting up"), {});
    runAgain();
}

void Flow::restart() {
    if (const auto started = restartComputer({})) {
        progress_->window()->close();
    } else {
        showFailure(started.error());
    }
}

void Flow::copyReport() {
    QGuiApplication::clipboard()->setText(
        reportText(session_.workspace.machine, {}, {}, session_.logPath));
    progress_->copyReport->setText(translated(msg("Copied")));
}

} // namespace gpuready
