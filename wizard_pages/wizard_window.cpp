#include "wizard_pages/wizard_window.h"

#include "core/base/log.h"
#include "core/base/text/language.h"
#include "core/install/inspect/find_environments.h"
#include "core/install/inspect/published.h"
#include "core/install/run/earlier_work.h"
#include "core/install/run/homes.h"
#include "core/install/undo/undo.h"
#include "wizard_pages/environments/environments_flow.h"
#include "wizard_pages/repair/repair_flow.h"
#include "wizard_pages/repeat_guard.h"
#include "wizard_pages/setup/stages.h"
#include "wizard_pages/undo_flow.h"
#include "wizard_pages/uninstall_flow.h"

#include <QCloseEvent>
#include <QScreen>

namespace gpuready {
namespace {

struct Looked {
    Workspace workspace;
    QString logPath;
    std::optional<Answers> unfinished;
    Message lastRun;
};

} // namespace

WizardWindow::WizardWindow(Answers answers, const QString& catalogFile, Opening opening,
                           QString environment)
    : opening_(opening), environment_(std::move(environment)) {
    session_.answers = withLabsSources(std::move(answers));
    session_.answers.rebootAutomatically = false; // The wizard asks.
    session_.catalogFile = catalogFile;
    session_.pages = new QStackedWidget;
    new RepeatGuard(session_.pages);
    session_.side = new SideList;
    session_.showWelcome = [this] {
        // This waits for the event loop, since it deletes the page whose button asked for it.
        QTimer::singleShot(0, this, [this] {
            hasLooked_ = false; // A run may have changed the PC.
            showWelcome();
            lookAtPc();
        });
    };
    session_.showEnvironment = [this](const PythonEnvironment& chosen, WayIn way) {
        QTimer::singleShot(0, this, [=, this] { start<EnvironmentsFlow>().open(chosen, way); });
    };
    session_.showRepair = [this](const PythonEnvironment& chosen, const QString& error) {
        QTimer::singleShot(
            0, this, [=, this] { start<RepairFlow>().examineAtOnce(addressOf(chosen), error); });
    };
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(session_.side);
    layout->addWidget(session_.pages);

    setWindowTitle("GPU Ready");
    setWindowIcon(QIcon(":/icon/gpuready.png"));
    const QSize room = screen()->availableSize() - QSize(16, 40); // Leaves room for the frame.
    setMinimumSize(QSize(640, 320).boundedTo(room));
    resize(QSize(940, 660).boundedTo(room));
    if (opening == Opening::Uninstall) {
        // Looking at the PC would leave a log behind.
        session_.workspace.home = locateHome();
        flow_ = std::make_unique<UninstallFlow>(session_);
        return;
    }
    showWelcome();
    lookAtPc();
}

void WizardWindow::showWelcome() {
    if (flow_) {
        session_.engine.abandon();
        flow_.reset();
    }
    while (QWidget* old = session_.pages->widget(0)) {
        session_.pages->removeWidget(old);
        old->deleteLater();
    }
    std::vector<SideItem> stages;
    std::ranges::transform(shownStages, std::back_inserter(stages),
                           [](Stage it) { return SideItem{stageTitle(it)}; });
    session_.side->showItems(stages);
    welcome_ = new WelcomePage;
    session_.show(welcome_);
    connect(welcome_->language, &QComboBox::activated, this, [this] {
        useLanguage(welcome_->language->currentData().toString());
        showWelcome();
        welcome_->language->setFocus();
    });
    connect(welcome_->setUp, &QPushButton::clicked, this,
            [this] { start<SetupFlow>().askWhatFor(); });
    connect(welcome_->repair, &QPushButton::clicked, this,
            [this] { start<RepairFlow>().askForSymptoms(environment_); });
    connect(welcome_->environments, &QPushButton::clicked, this,
            [this] { start<EnvironmentsFlow>().showList(); });
    connect(welcome_->undo, &QPushButton::clicked, this, [this] {
        session_.engine.abandon();
        flow_ = std::make_unique<UndoFlow>(session_, lastRun_);
    });
    connect(welcome_->resume, &QPushButton::clicked, this, [this] {
        // A journal keeps neither the user's files nor an index's password.
        unfinished_->from = session_.answers.from;
        if (withoutPasswords(session_.answers.indexUrl) == unfinished_->indexUrl) {
            unfinished_->indexUrl = session_.answers.indexUrl;
        }
        session_.answers = *unfinished_;
        start<SetupFlow>().runAtOnce();
    });
    if (hasLooked_) {
        showPc();
    }
}

void WizardWindow::lookAtPc() {
    session_.engine.run(
        [catalogFile = session_.catalogFile,
         logPath = session_.logPath](const std::stop_token& stop) -> Result<Looked> {
            QString log = logPath;
            if (log.isEmpty()) {
                log = TRY(startLogAtHome("wizard"));
            }
            const Workspace workspace = TRY(openWorkspace(catalogFile, {}, stop));
            return Looked{workspace, log, answersOfUnfinishedRun(workspace.home),
                          lastRunToUndo(workspace.home)};
        },
        [this](const Result<Looked>& looked) {
            if (!looked) {
                welcome_->showError(looked.error());
                return;
            }
            session_.workspace = looked->workspace;
            session_.logPath = looked->logPath;
            unfinished_ = looked->unfinished;
            lastRun_ = looked->lastRun;
            hasLooked_ = true;
            begin();
        });
}

void WizardWindow::showPc() {
    welcome_->showPc(session_.workspace.machine, unfinished_ ? unfinished_->dir : QString(),
                     !lastRun_.isEmpty());
}

void WizardWindow::begin() {
    showPc();
    const Opening opening = std::exchange(opening_, Opening::Welcome);
    if (opening == Opening::Resume) {
        start<SetupFlow>().runAtOnce();
    } else if (opening == Opening::Repair) {
        start<RepairFlow>().askForSymptoms(environment_);
    }
}

template <typename Kind> Kind& WizardWindow::start() {
    session_.engine.abandon();
    auto flow = std::make_unique<Kind>(session_);
    Kind& started = *flow;
    flow_ = std::move(flow);
    return started;
}

void WizardWindow::closeEvent(QCloseEvent* event) {
    // A vendor's installer cannot be stopped, so the window stays until the engine has.
    if (session_.isChanging) {
        session_.closeWhenStopped = true;
        flow_->requestStop();
        event->ignore();
    } else {
        session_.engine.abandon();
    }
}

void WizardWindow::resizeEvent(QResizeEvent* /*event*/) {
    // On a small screen at a large scale, the page needs the room more.
    session_.side->setHasRoom(width() >= 800 && height() >= 440);
}

} // namespace gpuready
