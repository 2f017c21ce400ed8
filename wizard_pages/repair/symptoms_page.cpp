#include "wizard_pages/repair/symptoms_page.h"

#include "core/base/files/files.h"
#include "core/install/inspect/find_environments.h"
#include "core/repair/doctor/findings_text.h"
#include "wizard_pages/path_dialogs.h"

#include <algorithm>

namespace gpuready {

SymptomsPage::SymptomsPage()
    : Page(msg("What is broken?")), back(addButton(msg("&Back"), "back")),
      check(addButton(msg("&Find the cause"), "check")), environment_(makeComboBox("environment")),
      pasted_(new QPlainTextEdit),
      deep_(new QCheckBox(translated(msg("Also &run a test computation, which takes longer")))),
      status_(new Notice("status")) {
    setPrimary(check);
    environment_->setAccessibleName(translated(msg("Environment")));
    environment_->addItem(translated(msg("None: only explain the error")), QString());
    pasted_->setObjectName("pasted");
    pasted_->setAccessibleName(translated(msg("The error, if you have one")));
    pasted_->setPlaceholderText(translated(msg("Paste all of it here")));
    pasted_->setTabChangesFocus(true);
    deep_->setObjectName("deep");
    QPushButton* browse = makeButton(msg("Browse…"), "browse");
    connect(browse, &QPushButton::clicked, this, [this] {
        askForPaths(this, PathKind::Folder, msg("Choose the environment's folder"), {},
                    [this](const QStringList& paths) { choose(nativePath(paths.value(0))); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(environment_, 1);
    row->addWidget(browse);
    addToBody({makeLabel(msg("Nothing is changed until you have seen what was found.")),
               makeLabel(msg("Environment"), Weight::Strong)});
    body()->addLayout(row);
    addToBody({makeLabel(msg("The error, if you have one"), Weight::Strong), pasted_, deep_});
    footer()->addWidget(status_);
    showLooking(true);
}

void SymptomsPage::showEnvironments(const Checkup& checkup, const QString& chosen) {
    // Those with a problem come first, and then those with a framework.
    std::vector<Diagnosis> sorted = checkup.diagnoses;
    std::ranges::stable_sort(sorted, {}, [](const Diagnosis& it) {
        return std::pair(it.problems.empty(), it.inspection.frameworks.empty());
    });
    int row = 0;
    for (const Diagnosis& diagnosis : sorted) {
        const QString address = addressOf(diagnosis.inspection.environment);
        environment_->insertItem(row++, contentsText(diagnosis.inspection) + " – " + address,
                                 address);
    }
    environment_->setCurrentIndex(0);
    if (!chosen.isEmpty()) {
        choose(chosen);
    }
    showLooking(false);
    status_->say(checkup.ofPath ? bulletText(checkup.ofPath->evidence) : QString(), Tone::Caution);
    enter();
}

void SymptomsPage::fillIn(const QString& environment, const QString& error) {
    choose(environment);
    pasted_->setPlainText(error);
    deep_->setChecked(true);
}

void SymptomsPage::showLooking(bool looking) {
    check->setEnabled(!looking);
    status_->say(looking ? translated(msg("Looking…")) : QString());
}

void SymptomsPage::showError(const Error& error) {
    showLooking(false);
    status_->sayFailure(error);
}

void SymptomsPage::choose(const QString& address) {
    if (environment_->findData(address) < 0) {
        environment_->insertItem(0, address, address);
    }
    environment_->setCurrentIndex(environment_->findData(address));
}

} // namespace gpuready
