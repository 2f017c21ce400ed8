#include "wizard_pages/environments/models_page.h"

namespace gpuready {

ModelsPage::ModelsPage(const QString& mirror)
    : Page(msg("Model downloads")),
      useNoMirror(addLeftButton(msg("Use &no mirror"), "use-no-mirror")),
      back(addButton(msg("&Back"), "back")), start(addButton(msg("&Use that mirror"), "start")),
      hub_(new Notice("hub")), address_(new QLineEdit(mirror)), error_(new Notice("error")) {
    setPrimary(back); // A stray Enter must not send anyone's token elsewhere.
    useNoMirror->setVisible(!mirror.isEmpty());
    address_->setObjectName("model-mirror");
    address_->setAccessibleName(translated(msg("Mirror")));
    address_->setTextMargins(4, 0, 4, 0);
    addToBody(
        {makeLabel(modelSourceSentence(mirror)), hub_, makeLabel(msg("Mirror"), Weight::Strong),
         address_,
         makeLabel(msg("A mirror is a third party's, and belongs to neither Hugging Face nor "
                       "GPU Ready. If you sign in to Hugging Face, your token would go to it. "
                       "Only this environment would use it.")),
         error_});
    hub_->say(translated(msg("Asking Hugging Face…")));
}

void ModelsPage::showHub(const ModelHubState& state) {
    if (address_->text().isEmpty()) {
        address_->setText(state.mirror);
    }
    if (state.hub.isEmpty()) {
        hub_->say({});
    } else if (state.hubAnswers) {
        hub_->say(translated(msg("Hugging Face answers from here, so you need no mirror.")),
                  Tone::Good);
    } else if (state.onlyMirrorAnswers) {
        hub_->say(
            translated(
                msg("Hugging Face does not answer from here, but %1 does.").with(state.mirror)),
            Tone::Caution);
    } else {
        hub_->say(translated(msg("Neither Hugging Face nor %1 answers. Check your connection.")
                                 .with(state.mirror)),
                  Tone::Caution);
    }
}

std::optional<QString> ModelsPage::checkedMirror() {
    Answers answers;
    const auto read = overrideAnswer(answers, "model_mirror", address_->text().trimmed());
    if (!read || !answers.modelMirror.startsWith("http")) {
        error_->say(translated(msg("Type an address that starts with https://, and has no user "
                                   "name or password in it.")),
                    Tone::Bad);
        return std::nullopt;
    }
    error_->say({});
    return answers.modelMirror;
}

} // namespace gpuready
