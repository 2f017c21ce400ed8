#include "core/install/run/install.h"
#include "core/lab/silent/leave_result.h"
#include "core/toolbox/environments/model_hub.h"
#include "wizard_pages/done_page.h"
#include "wizard_pages/failure_text.h"
#include "wizard_pages/setup/setup_flow.h"
#include "wizard_pages/setup/ways_past.h"

namespace gpuready {

void SetupFlow::takeOffer(const Offer& offer) {
    session().answers = withOfferTaken(session().answers, offer).value_or(session().answers);
    showReview();
}

std::vector<NextStep> SetupFlow::otherChoicesAfter(const Error& error) {
    std::vector<NextStep> steps;
    if (planned_ && repairMayHelp(error)) {
        steps.push_back(repairStep(PythonEnvironment::at(planned_->setup.plan.environment), error));
    }
    if (otherPythonMayHelp(error)) {
        steps.push_back(
            {msg("Choose another &Python"), "other-python", [this] { showStage(Stage::Python); }});
    }
    const bool wantsCard =
        !session().workspace.machine.gpus.empty() && !session().answers.asksForCpu();
    const Offer cpu{.answers = {{"accelerator", "cpu"}}};
    const bool isOffered = error.offer && error.offer->answers == cpu.answers;
    if (wantsCard && cpuMayHelp(error) && !isOffered) {
        steps.push_back({msg("Use the CPU inst&ead"), "use-cpu", [this, cpu] {
                             session().answers.cuda = {};
                             takeOffer(cpu);
                         }});
    }
    return steps;
}

std::vector<NextStep> SetupFlow::nextStepsAfter(const Error& error) {
    std::vector<NextStep> steps = otherChoicesAfter(error);
    if (error.offer) {
        steps.insert(steps.begin(), {labelOfOffer(*error.offer), "offer",
                                     std::bind_front(&SetupFlow::takeOffer, this, *error.offer)});
    }
    return steps;
}

void SetupFlow::runAgain() {
    replan([this] {
        if (planned_ && !planned_->obstacle) {
            run(std::nullopt);
        } else {
            showReview();
        }
    });
}

void SetupFlow::run(const std::optional<Plan>& previewed) {
    const Setup& setup = planned_->setup;
    progressPage()->begin(msg("Setting up %1").with(setup.plan.main().stackTitle),
                          previewed.value_or(setup.plan).steps);
    const InstallOptions options{
        .onResolved = [this](const Plan& plan) { reportSteps(plan.steps); },
        .previewed = previewed};
    const auto work = [setup, options, log = session().logPath](const Supervision& supervision) {
        auto outcome = install(setup, options, supervision);
        if (const Message unreported = leaveResult(setup.home, setup.answers(), setup.machine,
                                                   setup.catalog, outcome, log);
            outcome && !unreported.isEmpty()) {
            outcome->warnings.push_back(unreported);
        }
        return outcome.map([&](const Outcome& it) {
            return std::pair(it, modelMirrorToOffer(it.environment, setup.answers(), setup.catalog,
                                                    supervision.stop));
        });
    };
    runWithProgress(work, [this, home = setup.home](const std::pair<Outcome, QString>& done) {
        // The answers may have moved the home, and what follows must go there too.
        session().workspace = movedTo(session().workspace, home);
        showInstalled(done.first, done.second);
    });
}

void SetupFlow::showInstalled(const Outcome& outcome, const QString& modelMirror) {
    DonePage* page = showDone(outcome);
    if (modelMirror.isEmpty()) {
        return;
    }
    page->offerModelMirror(modelMirror);
    const auto set = [environment = outcome.environment, modelMirror,
                      home = session().workspace.home](const std::stop_token&) {
        return setModelMirror(environment, modelMirror, home).map([&](const Adjusted&) {
            return modelMirror;
        });
    };
    onClick(page->useModelMirror, [this, page, set] {
        session().engine.run(set, std::bind_front(&DonePage::showModelMirrorSet, page));
    });
}

} // namespace gpuready
