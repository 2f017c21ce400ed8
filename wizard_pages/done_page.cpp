#include "wizard_pages/done_page.h"

#include "core/base/files/files.h"
#include "core/toolbox/editors/environment_names.h"
#include "core/toolbox/environments/model_hub.h"
#include "core/toolbox/measure/example.h"
#include "wizard_pages/outcome_view.h"

namespace gpuready {
namespace {

/// The outcome's view has those about what is left out.
std::vector<Message> otherWarningsOf(const Outcome& outcome) {
    const std::vector<Message> shown = whyLeftOut(outcome.leftOut);
    std::vector<Message> warnings = outcome.warnings;
    std::erase_if(warnings, [&](const Message& it) { return std::ranges::count(shown, it) > 0; });
    return warnings;
}

} // namespace

DonePage::DonePage(const Outcome& outcome, const Workspace& workspace, QWidget* preface)
    : Page(outcome.onCuda() ? msg("Your GPU is ready") : msg("Ready, on the CPU only")),
      waysIn(new WaysIn(outcome.environment, workspace.home,
                        hasExample(outcome.environment, workspace))),
      useModelMirror(makeButton(msg("&Use that mirror"), "use-model-mirror")),
      whatNext(addLeftButton(
          msg("&More for \"%1\"").with(labelOf(outcome.environment).left(24).replace('&', "&&")),
          "what-next")),
      models_(new Notice("models")), modelsRow_(makeRow({useModelMirror})) {
    QPushButton* finish = addButton(msg("&Finish"), "finish");
    connect(finish, &QPushButton::clicked, this, [this] { window()->close(); });
    setFirstFocus(waysIn->notebook);
    if (preface != nullptr) {
        addToBody({preface});
    }
    modelsRow_->hide();
    addToBody({makeOutcomeView(outcome), models_, modelsRow_, waysIn,
               makeCopyable(msg("In your editor, choose this Python"),
                            nativePath(outcome.environment.interpreter), "interpreter"),
               makeCopyable(msg("At a command prompt, type this first"),
                            outcome.activationCommand(), "activation")});
    addWarnings(otherWarningsOf(outcome), Tone::Plain);
}

void DonePage::offerModelMirror(const QString& mirror) {
    const std::vector sentences{msg("Hugging Face does not answer from here, so models would not "
                                    "download. This environment can use a mirror instead."),
                                thirdPartyMirrorWarning(mirror)};
    models_->say(translated(sentences).join('\n'), Tone::Caution);
    modelsRow_->show();
}

void DonePage::showModelMirrorSet(const Result<QString>& mirror) {
    if (!mirror) {
        models_->sayFailure(mirror.error());
        return;
    }
    models_->say(translated(modelSourceSentence(*mirror)), Tone::Good);
    modelsRow_->hide();
    waysIn->notebook->setFocus();
}

} // namespace gpuready
