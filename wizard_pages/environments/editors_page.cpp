#include "wizard_pages/environments/editors_page.h"

namespace gpuready {

EditorsPage::EditorsPage()
    : Page(msg("Which editor?")),
      jupyter(new CommandCard(
          msg("A &Jupyter that I already have"),
          msg("Adds a kernel for this environment. Installs ipykernel if that is missing."),
          "jupyter")),
      vsCode(new CommandCard(
          verbatim("&VS Code"),
          msg("Opens a folder that you choose, set to this Python. Its other settings stay."),
          "vscode")),
      pyCharm(new CommandCard(verbatim("&PyCharm"),
                              msg("Opens it, and shows how to choose this Python there."),
                              "pycharm")),
      terminal(new CommandCard(msg("A &terminal shortcut"),
                               msg("Adds a shortcut that opens one with this environment active."),
                               "terminal")),
      back(addButton(msg("&Back"), "back")) {
    addToBody({vsCode, pyCharm, jupyter, terminal});
}

} // namespace gpuready
