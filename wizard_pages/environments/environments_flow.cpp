#include "wizard_pages/environments/environments_flow.h"

#include "wizard_pages/environments/environment_page.h"
#include "wizard_pages/environments/list_page.h"

namespace gpuready {

EnvironmentsFlow::EnvironmentsFlow(Session& session) : Flow(session) {
    onClick(progressPage()->back, [this] { goBack(); });
    session.side->showItems({});
}

void EnvironmentsFlow::runAgain() {
    // The work replaces again_ as it runs, so it is moved out first.
    const std::function<void()> work = std::exchange(again_, {});
    work();
}

std::vector<NextStep> EnvironmentsFlow::nextStepsAfter(const Error& error) {
    const bool isAboutEnvironment =
        error.kind == Failure::Verification ||
        QStringList{error_code::notebookFailed, error_code::pythonDoesNotRun,
                    error_code::unfinished}
            .contains(error.code);
    if (!isAboutEnvironment || environment_.folder.isEmpty()) {
        return {};
    }
    return {repairStep(environment_, error)};
}

void EnvironmentsFlow::showList() {
    environment_ = {};
    auto* page = new EnvironmentListPage(std::bind_front(&EnvironmentsFlow::showEnvironment, this),
                                         !session().workspace.machine.gpus.empty());
    onClick(page->back, session().showWelcome);
    onClick(page->freeSpace, [this] { askToFreeSpace(); });
    onClick(page->watch, [this] { watchCards(); });
    session().show(page);
    // The list comes first, since counting an environment's files can take seconds.
    const auto listAndMeasure = [&engine = session().engine, workspace = session().workspace,
                                 page](const std::stop_token& stop) {
        const auto listed = listEnvironments(workspace, stop);
        engine.post([page, listed] { page->showListed(listed); });
        for (std::size_t at = 0; listed && at < listed->size(); ++at) {
            const qint64 bytes = bytesOfEnvironment((*listed)[at].environment, stop);
            engine.post([page, at, bytes] { page->showSize(at, bytes); });
        }
        return true;
    };
    session().engine.run(listAndMeasure, [](bool /*ended*/) {});
}

void EnvironmentsFlow::open(const PythonEnvironment& environment, WayIn way) {
    environment_ = environment;
    switch (way) {
    case WayIn::Notebook:
        openJupyterLab();
        return;
    case WayIn::Editor:
        showEditors();
        return;
    case WayIn::Training:
        trainModel();
        return;
    case WayIn::Overview:
        goBack();
        return;
    }
}

void EnvironmentsFlow::goBack() {
    if (environment_.folder.isEmpty()) {
        showList();
        return;
    }
    if (const auto known = std::exchange(listed_, {})) {
        showEnvironment(*known);
        return;
    }
    session().show(new Page(msg("Looking…")));
    session().engine.run(std::bind_front(listedEnvironment, environment_, session().workspace),
                         std::bind_front(&EnvironmentsFlow::showEnvironment, this));
}

void EnvironmentsFlow::showEnvironment(const ListedEnvironment& listed) {
    environment_ = listed.environment;
    listed_ = listed;
    auto* page = new EnvironmentPage(listed, session().workspace);
    onClick(page->back, [this] { showList(); });
    onClick(page->waysIn->notebook, [this] { openJupyterLab(); });
    onClick(page->waysIn->editors, [this] { showEditors(); });
    onClick(page->waysIn->example, [this] { trainModel(); });
    onClick(page->addPackage, [this] { askForPackages(); });
    onClick(page->repair, [this] { session().showRepair(environment_, {}); });
    onClick(page->exportIt, [this] { askWhereToExport(); });
    onClick(page->models, [this] { askForModelMirror(); });
    onClick(page->speed, [this] { measureSpeed(); });
    onClick(page->tuning, [this] { showTuning(); });
    onClick(page->advice, [this] { showAdvice(); });
    onClick(page->watch, [this] { watchCards(); });
    onClick(page->remove, [this] { askToRemove(); });
    session().show(page);
    session().engine.run(std::bind_front(bytesOfEnvironment, environment_),
                         std::bind_front(&EnvironmentPage::showSize, page));
}

SentencesPage* EnvironmentsFlow::showSentences(const Message& heading,
                                               const std::vector<Message>& sentences,
                                               const Message& action) {
    return showWithBack(new SentencesPage(heading, sentences, action));
}

} // namespace gpuready
