#include "wizard_pages/uninstall_flow.h"

#include <QCheckBox>

namespace gpuready {
namespace {

class UninstallPage : public Page {
public:
    explicit UninstallPage(const Message& heading) : Page(heading) {}

    void showLeftovers(const Result<Leftovers>& leftovers) {
        const Leftovers left = leftovers.value_or(Leftovers());
        addToBody({makeLabel(msg("Only the program is removed. Your environments go on working, "
                                 "and the driver stays."))});
        if (!leftovers) {
            auto* failure = new Notice("error");
            addToBody({failure});
            failure->sayFailure(leftovers.error());
        } else if (!left.lines.empty()) {
            addToBody({makeLabel(msg("These stay on this PC"), Weight::Strong),
                       makeLabel(bulletText(left.lines))});
        }
        freeCache = new QCheckBox(translated(msg("&Free %1 of downloads that no environment needs")
                                                 .with(sizeText(left.freeableBytes))));
        freeCache->setObjectName("free-cache");
        footer()->addWidget(freeCache);
        freeCache->setVisible(left.freeableBytes > 0);
        cancel = addButton(msg("Cancel"), "cancel");
        uninstall = addButton(msg("&Uninstall"), "uninstall");
        setPrimary(uninstall);
    }

    QCheckBox* freeCache = nullptr;
    QPushButton* cancel = nullptr;
    QPushButton* uninstall = nullptr;
};

} // namespace

UninstallFlow::UninstallFlow(Session& session) : Flow(session) {
    onClick(progressPage()->back, [this] { measure(); });
    session.side->showItems({});
    measure();
}

void UninstallFlow::measure() {
    session().show(new UninstallPage(msg("Looking at this PC…")));
    session().engine.run(std::bind_front(measureLeftovers, session().workspace.home),
                         [this](const Result<Leftovers>& leftovers) { ask(leftovers); });
}

void UninstallFlow::ask(const Result<Leftovers>& leftovers) {
    auto* page = new UninstallPage(msg("Uninstall GPU Ready?"));
    page->showLeftovers(leftovers);
    onClick(page->cancel, [page] { page->window()->close(); });
    onClick(page->uninstall, [this, page] {
        if (page->freeCache->isChecked()) {
            runAgain();
        } else {
            goOn();
        }
    });
    session().show(page);
}

void UninstallFlow::runAgain() {
    progressPage()->begin(msg("Freeing the cache"), {});
    runWithProgress(
        [home = session().workspace.home](const Supervision& supervision) {
            return freeLeftovers(home, supervision.stop);
        },
        [this](qint64 /*bytes*/) { goOn(); });
}

void UninstallFlow::goOn() {
    session().agreesToUninstall = true;
    session().pages->window()->close();
}

} // namespace gpuready
