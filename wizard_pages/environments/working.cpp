#include "core/base/files/files.h"
#include "core/toolbox/environments/adding_steps.h"
#include "core/toolbox/environments/work_folder.h"
#include "wizard_pages/environments/editors_page.h"
#include "wizard_pages/environments/environments_flow.h"
#include "wizard_pages/environments/notebook_page.h"
#include "wizard_pages/environments/training_page.h"
#include "wizard_pages/path_dialogs.h"

namespace gpuready {

void EnvironmentsFlow::openJupyterLab() {
    const auto open = [workspace = session().workspace, environment = environment_](
                          const Answers& sources, const Supervision& supervision) {
        return openNotebook(environment, workspace, {.given = sources}, supervision);
    };
    const auto close = [home = session().workspace.home,
                        environment = environment_](const Answers&, const Supervision&) {
        return closeNotebooks(environment, home);
    };
    runTask(msg("Opening a notebook"), open, [this, close](const OpenedNotebook& opened) {
        onClick(showWithBack(new NotebookPage(opened))->shutDown, [this, close] {
            runTask(msg("Shutting JupyterLab down"), close, [this](qsizetype) { goBack(); });
        });
    });
}

void EnvironmentsFlow::trainModel() {
    again_ = [this] { trainModel(); };
    auto* page = showWithBack(new TrainingPage);
    const auto train = [&engine = session().engine, workspace = session().workspace,
                        environment = environment_, page](const std::stop_token& stop) {
        const auto follow = [&](const Training& soFar) {
            engine.post([page, soFar] { page->showSoFar(soFar); });
        };
        return trainFirstModel(environment, workspace, follow, stop);
    };
    session().engine.run(train, [this, page](const Result<Training>& training) {
        if (training) {
            page->showFinished(*training);
        } else {
            showFailure(training.error());
        }
    });
}

void EnvironmentsFlow::showEditors() {
    auto* page = showWithBack(new EditorsPage);
    const Workspace& workspace = session().workspace;
    // The user's own packages are in their personal environment, if they have one.
    const PythonEnvironment environment = withOwnLayer(environment_, workspace.home);
    const auto show = std::bind_front(&EnvironmentsFlow::showEditorSetUp, this);
    const auto addKernel = [workspace, environment](const Answers& sources,
                                                    const Supervision& supervision) {
        return addJupyterKernel(workspace, environment, {true, sources}, supervision);
    };
    const auto addShortcut = [home = workspace.home, environment](const Answers&,
                                                                  const Supervision&) {
        return addTerminalShortcut(home, environment);
    };
    onClick(page->jupyter, [=, this] { runTask(msg("Setting up"), addKernel, show); });
    onClick(page->terminal, [=, this] { runTask(msg("Setting up"), addShortcut, show); });
    onClick(page->pyCharm, [this] { openPyCharm(); });
    onClick(page->vsCode, [this, page] {
        const QString usual = workFolderOf(environment_);
        askForPaths(page, PathKind::Folder, msg("Choose the folder that you open in VS Code"),
                    nearestExistingPath(usual),
                    [this](const QStringList& paths) { openVsCodeIn(paths.value(0)); });
    });
}

void EnvironmentsFlow::openVsCodeIn(const QString& folder) {
    const Home& home = session().workspace.home;
    const auto setUp = [home, folder, environment = withOwnLayer(environment_, home)](
                           const Answers&, const Supervision&) {
        auto done = setVsCodeInterpreter(home, environment, folder);
        if (done) {
            done->sentences.insert(done->sentences.begin(),
                                   openInVsCode(folder)
                                       ? msg("VS Code is opening.")
                                       : msg("VS Code was not found, so start it yourself."));
        }
        return done;
    };
    runTask(msg("Setting up"), setUp, std::bind_front(&EnvironmentsFlow::showEditorSetUp, this));
}

void EnvironmentsFlow::openPyCharm() {
    const Home& home = session().workspace.home;
    const QString folder = workFolderOf(environment_);
    EditorSetUp steps = pycharmSteps(withOwnLayer(environment_, home));
    steps.sentences.insert(steps.sentences.begin(),
                           makeFolder(folder) && openInPyCharm(folder)
                               ? msg("PyCharm is opening.")
                               : msg("PyCharm was not found, so start it yourself."));
    showEditorSetUp(steps);
}

void EnvironmentsFlow::showEditorSetUp(const EditorSetUp& done) {
    auto* page = new SentencesPage(msg("Your editor"), done.sentences);
    page->addCopyable(msg("Its Python"),
                      nativePath(withOwnLayer(environment_, session().workspace.home).interpreter));
    onClick(page->back, [this] { showEditors(); });
    session().show(page);
}

} // namespace gpuready
