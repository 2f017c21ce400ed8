#include "wizard_pages/environments/notebook_page.h"

#include "core/base/files/files.h"

namespace gpuready {

NotebookPage::NotebookPage(const OpenedNotebook& opened)
    : Page(msg("Your notebook is ready")),
      shutDown(addLeftButton(msg("&Shut JupyterLab down"), "shut-down")),
      back(addButton(msg("&Back"), "back")) {
    QPushButton* finish = addButton(msg("&Finish"), "finish");
    connect(finish, &QPushButton::clicked, this, [this] { window()->close(); });
    setPrimary(finish);
    auto* running = new Notice("running");
    addToBody(
        {running,
         makeCopyable(msg("Address"), opened.address().toString(QUrl::FullyEncoded), "address"),
         makeCopyable(msg("Your notebooks are saved in"), nativePath(opened.server.folder),
                      "folder"),
         makeLabel(msg("The address works only on this PC. Keep it to yourself, since it "
                       "lets anyone here run programs as you."),
                   Weight::Quiet),
         makeLabel(msg("JupyterLab goes on running when you close this window. Shutting it "
                       "down stops every cell, so save your notebooks first."),
                   Weight::Quiet)});
    running->say(translated(opened.sentence()), Tone::Good);
}

} // namespace gpuready
