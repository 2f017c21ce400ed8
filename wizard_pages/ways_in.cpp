#include "wizard_pages/ways_in.h"

#include "core/platform/desktop.h"
#include "core/python/environment/child_process.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/environments/adding_steps.h"
#include "core/toolbox/environments/work_folder.h"

#include <QDir>

namespace gpuready {
namespace {

/// It opens outside the environment, so that the user's work does not end up in there.
Result<> openTerminalIn(const PythonEnvironment& asked, const Home& home) {
    const PythonEnvironment environment = withOwnLayer(asked, home);
    const QString folder = workFolderOf(environment);
    return openTerminal(
        QFileInfo(folder).isDir() ? folder : QDir::homePath(),
        withOwnCommand(activated(QProcessEnvironment::systemEnvironment(), environment)),
        labelOf(environment));
}

} // namespace

WaysIn::WaysIn(const PythonEnvironment& environment, const Home& home, bool hasExample)
    : notebook(new CommandCard(msg("Open a &notebook"), msg("JupyterLab, in your browser."),
                               "notebook")),
      editors(new CommandCard(msg("Use an &editor"), msg("VS Code or PyCharm."), "editors")),
      example(new CommandCard(msg("Tr&ain a first model"), msg("It needs no data and no network."),
                              "example")) {
    auto* terminal = new CommandCard(msg("Open a &terminal"), msg("With this environment active."),
                                     "open-terminal");
    auto* failure = new Notice("terminal-error");
    connect(terminal, &QPushButton::clicked, this, [=] {
        failure->say({});
        if (const auto opened = openTerminalIn(environment, home); !opened) {
            failure->sayFailure(opened.error());
        }
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(notebook, 0, 0);
    grid->addWidget(editors, 0, 1);
    grid->addWidget(terminal, 1, 0);
    grid->addWidget(example, 1, 1);
    grid->addWidget(failure, 2, 0, 1, 2);
    example->setVisible(hasExample);
}

} // namespace gpuready
