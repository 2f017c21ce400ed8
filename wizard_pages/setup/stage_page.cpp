#include "wizard_pages/setup/stage_page.h"

#include "wizard_pages/run_progress.h"
#include "wizard_pages/setup/stages.h"

namespace gpuready {

StagePage::StagePage()
    : Page(stageTitle(Stage::Driver)), back(addButton(msg("&Back"), "back")),
      next(addButton(msg("&Next"), "next")), introduction_(makeLabel()),
      found_(new Notice("found")), error_(new Notice("error")), steps_(new QVBoxLayout),
      options_(new QVBoxLayout) {
    setPrimary(next);
    steps_->setSpacing(8);
    addToBody({introduction_, found_});
    body()->addLayout(steps_);
    body()->addSpacing(4);
    body()->addLayout(options_);
    footer()->addWidget(error_);
}

void StagePage::showStage(Stage stage, AnswerForm* options) {
    stage_ = stage;
    setHeading(stageTitle(stage));
    introduction_->setText(translated(stageIntroduction(stage)));
    clearLayout(options_);
    options_->addWidget(options);
    options->show();
}

void StagePage::showPlanned(const Result<Planned>& planned) {
    if (!planned) {
        error_->sayFailure(planned.error());
        return;
    }
    // The folder is the only obstacle that these pages can remove.
    const bool isAboutFolder = planned->obstacle && planned->obstacle->kind == Failure::Input;
    if (stage_ == Stage::Python && isAboutFolder) {
        error_->sayFailure(*planned->obstacle);
    } else {
        error_->say({});
    }
    found_->say(translated(whatWasFound(stage_, *planned)));
    clearLayout(steps_);
    for (const Step& step : planned->setup.plan.steps) {
        if (shownStageOf(step) == stage_) {
            QWidget* entry = makeEntry(translated(step.titleWithRights()), translated(step.reason));
            steps_->addWidget(entry);
            entry->show(); // The layout would show it later, and leave a gap until then.
        }
    }
}

} // namespace gpuready
