#include "wizard_pages/repair/repair_flow.h"

#include "core/repair/doctor/second_opinion.h"
#include "core/repair/fix/repair.h"
#include "core/repair/report/report.h"
#include "wizard_pages/failure_text.h"
#include "wizard_pages/path_dialogs.h"
#include "wizard_pages/repair/before_and_after.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

Result<Examined> examineSymptoms(const Workspace& workspace, const Answers& given,
                                 const QString& environment, const QString& pasted, bool deep,
                                 const std::stop_token& stop) {
    Examined examined{.pasted = pasted.trimmed()};
    if (environment.isEmpty() && examined.pasted.isEmpty()) {
        return fail(Failure::Input, error_code::emptyInput, msg("There is nothing to look at."),
                    msg("Choose an environment, or paste an error."));
    }
    const Explanation explanation = explanationOf(pasted);
    if (!examined.pasted.isEmpty()) {
        examined.verdict = explanation.verdict;
    }
    if (environment.isEmpty()) {
        examined.findings = explainAlone(explanation.findings);
        return examined;
    }
    examined.checkup = TRY(checkUp(environment, deep, workspace, {.stop = stop}));
    const Diagnosis& diagnosis = examined.checkup.diagnoses.front();
    examined.findings = explainWithFacts(explanation.findings, diagnosis, workspace.machine);
    for (const Finding& finding : diagnosis.findings()) {
        if (std::ranges::count(examined.findings, finding.cause, &Finding::cause) == 0) {
            examined.findings.push_back(finding);
        }
    }
    examined.fixes = fixesFor(diagnosis, workspace, given, {}, stop);
    return examined;
}

} // namespace

RepairFlow::RepairFlow(Session& session)
    : Flow(session), symptoms_(new SymptomsPage), findings_(new FindingsPage),
      given_(chosenSources()) {
    session.pages->addWidget(findings_);
    onClick(symptoms_->back, session.showWelcome);
    onClick(symptoms_->check, [this] { examine(); });
    onClick(findings_->back, [this] { showSymptoms(); });
    onClick(progressPage()->back, [this] { showSymptoms(); });
    onClick(findings_->start, [this] { runAgain(); });
    onClick(findings_->save, [this] {
        askForPaths(findings_, PathKind::NewFile, msg("Save a report"),
                    QDir::home().filePath("gpuready-report.txt"),
                    [this](const QStringList& paths) { saveReportTo(paths.value(0)); });
    });
}

void RepairFlow::askForSymptoms(const QString& environment) {
    showSymptoms();
    session().engine.run(
        [workspace = session().workspace](const std::stop_token& stop) {
            return checkUp({}, false, workspace, {.stop = stop});
        },
        [this, environment](const Result<Checkup>& checkup) {
            symptoms_->showEnvironments(checkup.value_or(Checkup()), environment);
        });
}

void RepairFlow::examineAtOnce(const QString& environment, const QString& error) {
    symptoms_->fillIn(environment, error);
    showSymptoms();
    examine();
}

void RepairFlow::showSymptoms() {
    session().show(symptoms_);
    showSide();
}

void RepairFlow::examine() {
    symptoms_->showLooking(true);
    session().engine.run(std::bind_front(examineSymptoms, session().workspace, given_,
                                         symptoms_->environment(), symptoms_->pastedText(),
                                         symptoms_->isDeep()),
                         [this](const Result<Examined>& examined) {
                             if (!examined) {
                                 showSymptoms();
                                 symptoms_->showError(examined.error());
                                 return;
                             }
                             symptoms_->showLooking(false);
                             examined_ = *examined;
                             findings_->showExamined(examined_);
                             session().show(findings_);
                             showSide();
                         });
}

void RepairFlow::saveReportTo(const QString& path) {
    const QString text =
        reportText(session().workspace.machine, examined_.checkup,
                   {explanationOf(examined_.pasted), examined_.pasted}, session().logPath);
    // The dialog has asked before it names a file that is there.
    findings_->showSaved(saveReport(path, text, true).map([&] { return path; }));
}

void RepairFlow::runAgain() {
    progressPage()->begin(msg("Repairing"), {});
    const RepairOptions options{
        .given = chosenSources(),
        .onSteps = [this](const std::vector<Step>& steps) { reportSteps(steps); },
        .causesLeft = causesLeftOut(examined_.checkup.diagnoses.front(), examined_.fixes,
                                    findings_->ticked())};
    runWithProgress(std::bind_front(repair, examined_.checkup.diagnoses.front(),
                                    findings_->ticked(), session().workspace, options),
                    [this](const Repaired& repaired) {
                        showDone(repaired.outcome, makeBeforeAndAfter(repaired));
                    });
}

std::vector<NextStep> RepairFlow::nextStepsAfter(const Error& error) {
    if (!error.offer) {
        return {};
    }
    const auto take = [this, offer = *error.offer] {
        given_ = withOfferTaken(given_, offer).value_or(given_);
        examine();
    };
    return {{labelOfOffer(*error.offer), "offer", take}};
}

void RepairFlow::showSide() {
    const QList<QWidget*> pages{symptoms_, findings_, progressPage()};
    const QList<Message> titles{msg("Symptoms"), msg("Findings"), msg("Fixes")};
    std::vector<SideItem> items;
    // The pages before the current one are done, and those after it are waiting.
    Mark mark = Mark::Done;
    for (qsizetype at = 0; at < pages.size(); ++at) {
        if (pages[at] == session().pages->currentWidget()) {
            items.push_back({.title = titles[at], .mark = Mark::Active, .isCurrent = true});
            mark = Mark::Waiting;
        } else {
            items.push_back({.title = titles[at], .mark = mark});
        }
    }
    session().side->showItems(items);
}

} // namespace gpuready
