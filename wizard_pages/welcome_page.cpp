#include "wizard_pages/welcome_page.h"

#include "core/base/files/files.h"
#include "core/base/text/language.h"
#include "core/install/plan/no_fit.h"

namespace gpuready {

Message describePc(const Machine& machine) {
    QStringList cards;
    for (const Gpu& gpu : machine.gpus) {
        cards.append(gpu.name);
    }
    if (cards.isEmpty() && !machine.switchedOffGpus.empty()) {
        return switchedOffMessage(machine, {});
    }
    if (cards.isEmpty()) {
        return msg(
            "This PC has no NVIDIA card. Everything can still be set up to run on the processor.");
    }
    if (machine.driver.isEmpty()) {
        return msg("This PC has an %1, and no driver for it yet.").with(cards.join(", "));
    }
    return msg("This PC has an %1, with driver %2.").with(cards.join(", "), machine.driver);
}

WelcomePage::WelcomePage()
    : Page(msg("Welcome to GPU Ready")), language(makeComboBox("language")),
      resume(new CommandCard(msg("Con&tinue"), {}, "continue")),
      setUp(new CommandCard(msg("&Set up"),
                            msg("Installs what your framework, course or project needs on this PC, "
                                "and tests it. You see the plan first."),
                            "set-up")),
      repair(new CommandCard(
          msg("&Repair"),
          msg("Finds out why an environment that you already have does not work, and fixes it."),
          "repair")),
      environments(new CommandCard(
          msg("&My environments"),
          msg("Opens a notebook, an editor or a terminal. Adds packages, or frees disk space."),
          "environments")),
      undo(makeButton(msg("&Undo the last run…"), "undo")), thisPc_(new Notice("this-pc")) {
    thisPc_->say(translated(msg("Looking at this PC…")));
    resume->hide();
    for (CommandCard* button : {setUp, repair, environments}) {
        button->setEnabled(false); // showPc() enables it.
    }
    // Each language is named in its own words, for someone who cannot read the other.
    language->addItem("English", english);
    language->addItem("简体中文", simplifiedChinese);
    language->setCurrentIndex(language->findData(currentLanguage()));
    language->setAccessibleName("Language / 语言");
    auto* label = new QLabel("&Language / 语言");
    label->setBuddy(language);
    addToBody({thisPc_, resume, setUp, repair, environments});
    QWidget* row = makeRow({label, language});
    row->layout()->addWidget(undo);
    undo->hide();
    footer()->addWidget(row);
}

void WelcomePage::showPc(const Machine& machine, const QString& unfinished, bool canUndo) {
    undo->setVisible(canUndo);
    thisPc_->say(translated(describePc(machine)));
    resume->setDescription(
        msg("Finishes the setup in %1. What was downloaded is kept.").with(nativePath(unfinished)));
    resume->setVisible(!unfinished.isEmpty());
    for (CommandCard* button : {resume, setUp, repair, environments}) {
        button->setEnabled(true);
    }
    CommandCard* suggested = unfinished.isEmpty() ? setUp : resume;
    suggested->setFocus();
}

void WelcomePage::showError(const Error& error) {
    thisPc_->sayFailure(error);
}

} // namespace gpuready
