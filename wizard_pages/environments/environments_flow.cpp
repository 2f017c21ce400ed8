#include "wizard_pages/environments/environments_flow.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/toolbox/measure/example.h"
#include "wizard_pages/environments/list_page.h"
#include "wizard_pages/environments/speed_page.h"
#include "wizard_pages/path_dialogs.h"
#include "wizard_pages/sentences_page.h"

#include <QDir>

namespace gpuready {

EnvironmentsFlow::EnvironmentsFlow(Session& session, const std::optional<PythonEnvironment>& chosen)
    : Flow(session), environmentPage_(new EnvironmentPage), editors_(new EditorsPage),
      tuning_(new TuningPage) {
    for (Page* page : std::initializer_list<Page*>{environmentPage_, editors_, tuning_}) {
        session.pages->addWidget(page);
    }
    for (QPushButton* back : {editors_->back, tuning_->back, progressPage()->back}) {
        onClick(back, [this] { this->session().show(environmentPage_); });
    }
    onClick(environmentPage_->back, [this] { showList(); });
    onClick(environmentPage_->editors, [this] { this->session().show(editors_); });
    onClick(environmentPage_->speed, [this] { measureSpeed(); });
    onClick(environmentPage_->tuning, [this] { showTuning(); });
    onClick(tuning_->start, [this] { applyTicked(); });
    onClick(environmentPage_->example, [this] {
        askForPaths(environmentPage_, PathKind::Folder, msg("Choose a folder for the script"),
                    QDir::homePath(),
                    [this](const QStringList& paths) { saveExampleIn(paths.value(0)); });
    });
    connectEditors();
    session.side->showItems({});
    if (chosen) {
        session.engine.run(std::bind_front(listedEnvironment, *chosen, session.workspace),
                           std::bind_front(&EnvironmentsFlow::showEnvironment, this));
    } else {
        showList();
    }
}

void EnvironmentsFlow::runAgain() {
    // The work replaces again_ as it runs, so it is moved out first.
    const std::function<void()> work = std::exchange(again_, {});
    work();
}

void EnvironmentsFlow::showList() {
    auto* page = new EnvironmentListPage(std::bind_front(&EnvironmentsFlow::showEnvironment, this));
    onClick(page->back, session().showWelcome);
    session().show(page);
    session().engine.run(std::bind_front(listEnvironments, session().workspace),
                         std::bind_front(&EnvironmentListPage::showListed, page));
}

void EnvironmentsFlow::showEnvironment(const ListedEnvironment& listed) {
    environment_ = listed.environment;
    environmentPage_->showListed(listed);
    session().show(environmentPage_);
}

void EnvironmentsFlow::connectEditors() {
    onClick(editors_->jupyter, [this] {
        setUpEditor([workspace = session().workspace, environment = environment_](
                        const Answers& sources, const Supervision& supervision) {
            return addJupyterKernel(workspace, environment, {true, sources}, supervision);
        });
    });
    onClick(editors_->vsCode, [this] {
        askForPaths(editors_, PathKind::Folder, msg("Choose the folder that you open in VS Code"),
                    QDir::homePath(), [this](const QStringList& paths) {
                        setUpEditor([home = session().workspace.home, environment = environment_,
                                     paths](const Answers&, const Supervision&) {
                            return setVsCodeInterpreter(home, environment, paths.value(0));
                        });
                    });
    });
    onClick(editors_->pyCharm, [this] {
        showSentences(verbatim("PyCharm"), pycharmSteps(environment_).sentences, editors_);
    });
    onClick(editors_->terminal, [this] {
        setUpEditor([home = session().workspace.home,
                     environment = environment_](const Answers&, const Supervision&) {
            return addTerminalShortcut(home, environment);
        });
    });
}

void EnvironmentsFlow::setUpEditor(const EditorWork& work) {
    again_ = [this, work] { setUpEditor(work); };
    progressPage()->begin(msg("Setting up"), {});
    runWithProgress(std::bind_front(work, chosenSources()), [this](const EditorSetUp& done) {
        showSentences(msg("Done"), done.sentences, editors_);
    });
}

void EnvironmentsFlow::saveExampleIn(const QString& folder) {
    again_ = [this, folder] { saveExampleIn(folder); };
    progressPage()->begin(msg("Setting up"), {});
    runWithProgress(
        [workspace = session().workspace, address = addressOf(environment_),
         folder](const Supervision&) { return writeExample(workspace, address, folder); },
        [this](const Example& example) {
            showSentences(msg("Done"),
                          {msg("Saved as %1").with(nativePath(example.path)),
                           msg("Open it in your editor and run it with this environment. The loss "
                               "that it prints should fall.")},
                          environmentPage_);
        });
}

void EnvironmentsFlow::measureSpeed() {
    again_ = [this] { measureSpeed(); };
    progressPage()->begin(msg("Speed"), {});
    runWithProgress(
        [workspace = session().workspace, address = addressOf(environment_)](
            const Supervision& supervision) { return bench(workspace, address, supervision); },
        [this](const Benchmark& benchmark) {
            auto* page = new SpeedPage(benchmark);
            onClick(page->back, [this] { session().show(environmentPage_); });
            session().show(page);
        });
}

void EnvironmentsFlow::showTuning() {
    session().engine.run(
        [environment = environment_](const std::stop_token&) { return reviewTuning(environment); },
        [this](const std::vector<TuningItem>& items) {
            tuning_->showItems(items);
            session().show(tuning_);
        });
}

void EnvironmentsFlow::applyTicked() {
    again_ = [this] { applyTicked(); };
    progressPage()->begin(msg("Tuning"), {});
    runWithProgress(
        std::bind_front(applyTuning, session().workspace.home, tuning_->ticked(), environment_),
        [this](const Tuned& tuned) {
            std::vector<Message> sentences = tuned.warnings;
            sentences.push_back(
                tuned.changed ? msg("\"Undo the last run\" on the first page takes this back.")
                              : tuned.sentence());
            showSentences(msg("Done"), sentences, environmentPage_);
        });
}

void EnvironmentsFlow::showSentences(const Message& heading, const std::vector<Message>& sentences,
                                     Page* from) {
    auto* page = new SentencesPage(heading, sentences);
    onClick(page->back, [this, from] { session().show(from); });
    session().show(page);
}

} // namespace gpuready
