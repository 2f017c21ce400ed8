#include "wizard_pages/undo_flow.h"

#include "core/install/undo/undo.h"
#include "wizard_pages/sentences_page.h"

namespace gpuready {
namespace {

Result<Reverted> undoWhole(const Home& home, const Supervision& supervision) {
    Reverted report = TRY(undoLastRun(home, supervision));
    if (!report.failed.empty()) {
        return undoIncomplete(report);
    }
    return report;
}

} // namespace

UndoFlow::UndoFlow(Session& session, const Message& lastRun) : Flow(session) {
    const auto effects = whatUndoingDoes(session.workspace.home);
    std::vector<Message> sentences{lastRun};
    Message action;
    if (effects) {
        sentences.insert(sentences.end(),
                         {msg("Undoing it does this:"), verbatim(bulletText(*effects))});
        action = msg("&Undo it");
    } else {
        sentences.insert(sentences.end(), {effects.error().message, effects.error().hint});
    }
    auto* page = new SentencesPage(msg("Undo the last run?"), sentences, action);
    onClick(page->back, session.showWelcome);
    onClick(progressPage()->back, session.showWelcome);
    if (effects) {
        onClick(page->start, [this] { runAgain(); });
    }
    session.side->showItems({});
    session.show(page);
}

void UndoFlow::runAgain() {
    progressPage()->begin(msg("Undoing"), {});
    runWithProgress(std::bind_front(undoWhole, session().workspace.home),
                    [this](const Reverted& report) {
                        std::vector<Message> sentences = report.restored;
                        sentences.insert(sentences.end(), report.kept.begin(), report.kept.end());
                        auto* page = new SentencesPage(msg("Undone"), sentences);
                        onClick(page->back, session().showWelcome);
                        session().show(page);
                    });
}

} // namespace gpuready
