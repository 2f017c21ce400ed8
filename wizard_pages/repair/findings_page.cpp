#include "wizard_pages/repair/findings_page.h"

#include "core/repair/doctor/findings_text.h"
#include "core/repair/report/report.h"

#include <algorithm>

namespace gpuready {
namespace {

Message headingFor(const Examined& examined) {
    if (!examined.findings.empty() || examined.verdict == Verdict::Program) {
        return msg("What was found");
    }
    return examined.verdict ? msg("The cause was not found") : msg("Nothing wrong was found");
}

} // namespace

FindingsPage::FindingsPage()
    : Page(msg("What was found")), save(addLeftButton(msg("&Save a report…"), "save")),
      back(addButton(msg("&Back"), "back")), start(addButton(msg("&Fix it"), "start")),
      list_(new QVBoxLayout), saved_(new Notice("saved")), licenses_(new LicenseBox) {
    setPrimary(start);
    list_->setSpacing(10);
    body()->addLayout(list_);
    footer()->addWidget(saved_);
    footer()->addWidget(licenses_);
    connect(licenses_->accept, &QCheckBox::toggled, this, [this] { showTicked(); });
}

void FindingsPage::showExamined(const Examined& examined) {
    clearLayout(list_);
    fixes_.clear();
    saved_->hide();
    const auto say = [this](const QString& text, Tone tone) {
        auto* notice = new Notice("finding");
        list_->addWidget(notice);
        notice->say(text, tone);
    };
    setHeading(headingFor(examined));
    if (examined.verdict && examined.verdict != Verdict::Installation) {
        say(translated(adviceWithoutFindings(*examined.verdict)), Tone::Plain);
    }
    for (const Outcome& outcome : examined.checkup.computed) {
        for (const Proof& proof : outcome.proofs) {
            say(translated(proof.headline()), Tone::Good);
        }
    }
    for (const Diagnosis& diagnosis : examined.checkup.diagnoses) {
        for (const Message& question : diagnosis.unchecked) {
            say(translated(uncheckedLine(question)), Tone::Plain);
        }
    }
    if (examined.findings.empty() && !examined.checkup.diagnoses.empty() &&
        examined.checkup.checkedAll() && examined.checkup.computed.empty()) {
        say(translated(msg("Its files and versions fit this PC. To be sure, go back and run the "
                           "test computation too.")),
            Tone::Good);
    }
    for (const Finding& finding : examined.findings) {
        list_->addWidget(makeLabel(finding.summary, Weight::Strong));
        addEvidence(finding.evidence);
        if (std::ranges::none_of(examined.fixes, [&](const Fix& it) {
                return it.causes().contains(finding.cause);
            })) {
            QLabel* advice = makeLabel(finding.fix);
            advice->setObjectName("advice");
            list_->addWidget(advice);
        }
        // A fix for several findings comes after the first of them.
        for (const Fix& fix : examined.fixes) {
            if (fix.causes().first() == finding.cause) {
                addFix(fix);
            }
        }
        list_->addSpacing(6);
    }
    for (const Message& note : examined.checkup.notes) {
        list_->addWidget(makeLabel(note, Weight::Quiet));
    }
    start->setHidden(fixes_.empty());
    showTicked();
}

void FindingsPage::addEvidence(const std::vector<Message>& evidence) {
    auto* notice = new Notice("finding");
    list_->addWidget(notice);
    notice->sayFolded(evidence, Tone::Caution);
}

void FindingsPage::addFix(const Fix& fix) {
    // A check box cannot wrap its own text.
    auto* box = new QCheckBox;
    const QString title = translated(
        fix.needsAdmin ? msg("%1 (as administrator)").with(translated(fix.title)) : fix.title);
    box->setObjectName("fix-" + fix.causes().first());
    box->setAccessibleName(title);
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, [this] { showTicked(); });
    list_->addWidget(makeMarkedRow(box, makeEntry(title, translated(fix.details).join('\n'))));
    fixes_.emplace_back(fix, box);
}

void FindingsPage::showSaved(const Result<QString>& path) {
    if (path) {
        saved_->say(translated(reportSaved(*path)), Tone::Good);
    } else {
        saved_->sayFailure(path.error());
    }
}

std::vector<Fix> FindingsPage::ticked() const {
    std::vector<Fix> chosen;
    for (const auto& [fix, box] : fixes_) {
        if (box->isChecked()) {
            chosen.push_back(fix);
        }
    }
    return chosen;
}

void FindingsPage::showTicked() {
    QList<QUrl> licenses;
    for (const Fix& fix : ticked()) {
        licenses += fix.licenses;
    }
    licenses_->showLicenses(licenses);
    start->setEnabled(!ticked().empty() && licenses_->allowsStart());
}

} // namespace gpuready
