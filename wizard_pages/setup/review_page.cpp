#include "wizard_pages/setup/review_page.h"

#include "core/base/files/files.h"
#include "wizard_pages/failure_text.h"
#include "wizard_pages/outcome_view.h"

#include <algorithm>

namespace gpuready {

ReviewPage::ReviewPage()
    : Page(msg("Review")), save(addLeftButton(msg("Save the &answers…"), "save")),
      back(addButton(msg("&Back"), "back")), offer(addButton(msg("&Do that"), "offer")),
      move(addButton(msg("Use another d&rive…"), "move")),
      start(addButton(msg("&Install"), "start")), licenses(new LicenseBox),
      nextSteps(new NextStepButtons), error_(new Notice("error")), facts_(new Notice("facts")),
      leftOut_(new Notice("left-out")), warnings_(new Notice("warnings")), steps_(new QVBoxLayout),
      saved_(new Notice("saved")) {
    setPrimary(start);
    connect(licenses->accept, &QCheckBox::toggled, this, [this] { allowStart(mayStart_); });
    steps_->setSpacing(8);
    addToBody({error_, nextSteps, facts_, leftOut_, warnings_});
    body()->addLayout(steps_);
    footer()->addWidget(saved_);
    footer()->addWidget(licenses);
}

void ReviewPage::showPlanned(const Result<Planned>& planned) {
    for (QWidget* widget : std::initializer_list<QWidget*>{
             error_, facts_, leftOut_, warnings_, saved_, offer, move, licenses, nextSteps}) {
        widget->hide();
    }
    if (!planned) {
        setHeading(msg("Review"));
        clearLayout(steps_);
        showError(planned.error());
        return;
    }
    const Setup& setup = planned->setup;
    showPlan(setup.plan, {});
    if (planned->obstacle) {
        showError(*planned->obstacle);
        return;
    }
    showFacts({msg("Asking the mirrors for the sizes…")});
    // Only the preview can tell what would be replaced, left out or built from source.
    allowStart(setup.answers().projectPath().isEmpty() && setup.answers().packages.empty() &&
               planned->installedVersion.isEmpty() &&
               setup.answers().environment != Answers::Environment::Existing);
}

void ReviewPage::showWaiting(const Event& event) {
    if (const auto* transfer = std::get_if<TransferProgress>(&event)) {
        showFacts({msg("Asking the mirrors for the sizes…"), transferMessage(*transfer)});
    }
}

void ReviewPage::showPreview(const Result<Preview>& preview) {
    if (!preview) {
        showFacts({msg("The sizes are not known.")});
        showError(preview.error());
        // Starting is allowed: the network may be back, and the next page offers other sources.
        allowStart(preview.error().kind == Failure::Step || preview.error().kind == Failure::Busy);
        return;
    }
    showPlan(preview->plan, preview->replacements());
    showFacts({preview->downloadSentence(), preview->diskSentence()});
    allowStart(true);
    if (preview->noRoom) {
        showError(*preview->noRoom);
    }
}

void ReviewPage::showSaved(const Result<QString>& path) {
    if (path) {
        saved_->say(translated(msg("Saved as %1").with(nativePath(*path))), Tone::Good);
    } else {
        saved_->sayFailure(path.error());
    }
}

void ReviewPage::showPlan(const Plan& plan, const std::vector<Message>& replacements) {
    setHeading(plan.headline());
    std::vector<Message> warnings = plan.warnings;
    const std::vector<Message> leftOut = whyLeftOut(plan.leftOut);
    std::erase_if(warnings, [&](const Message& it) { return std::ranges::count(leftOut, it) > 0; });
    leftOut_->say(leftOutText(plan.leftOut), Tone::Caution);
    if (plan.offer) {
        warnings.push_back(plan.offer->proposal);
    }
    showOffer(plan.offer);
    warnings_->sayFolded(warnings, Tone::Caution);
    licenses->showLicenses(plan.licenses);
    rightsAndRestart_ = {
        std::ranges::any_of(plan.steps, &Step::needsAdmin)
            ? msg("Administrator rights are needed, and will be asked for.")
            : msg("No administrator rights are needed."),
        plan.has<DriverStep>()
            ? msg("The new driver may need a restart. Setup then continues by itself.")
            : msg("No restart is needed.")};
    clearLayout(steps_);
    if (plan.asOf.isValid()) {
        steps_->addWidget(makeEntry(
            translated(msg("Packages as they were on %1").with(plan.asOf.toString(Qt::ISODate))),
            translated(msg("Later versions may have dropped what the project's code uses."))));
    }
    if (!replacements.empty()) {
        steps_->addWidget(
            makeEntry(translated(msg("Packages that will change, which undo can bring back")),
                      bulletText(replacements)));
    }
    for (const Step& step : plan.steps) {
        if (step.isWork()) {
            steps_->addWidget(
                makeEntry(translated(step.titleWithRights()), translated(step.reason)));
        }
    }
}

void ReviewPage::showFacts(const std::vector<Message>& sizes) {
    facts_->say(translated(sizes).join(' ') + '\n' + translated(rightsAndRestart_).join(' '));
}

void ReviewPage::showError(const Error& error) {
    error_->sayFailure(error);
    showOffer(error.offer);
    move->setVisible(error.code == error_code::notEnoughDisk);
    allowStart(false);
}

void ReviewPage::showOffer(const std::optional<Offer>& proposed) const {
    offer->setText(translated(labelOfOffer(proposed.value_or(Offer()))));
    offer->setVisible(proposed.has_value());
}

void ReviewPage::allowStart(bool allowed) {
    mayStart_ = allowed;
    start->setEnabled(allowed && licenses->allowsStart());
}

} // namespace gpuready
