#include "wizard_pages/setup/setup_flow.h"

#include "core/base/files/files.h"
#include "core/install/plan/course_text.h"
#include "core/install/prepare/gather_request.h"
#include "core/install/prepare/prepare.h"
#include "core/install/prepare/refusals.h"
#include "core/install/run/install.h"
#include "core/model/project/lock_file.h"
#include "wizard_pages/setup/stages.h"

#include <QDir>

#include <span>

namespace gpuready {
namespace {

/// An environment keeps its Python, so another Python gets an environment beside it.
Result<Setup> prepareWithChosenPython(const Workspace& workspace, Answers answers,
                                      const std::stop_token& stop) {
    auto setup = prepare(workspace, answers, stop);
    if (setup || setup.error().code != error_code::folderHasOtherPython ||
        answers.python.isEmpty() || !answers.dir.isEmpty()) {
        return setup;
    }
    const Version python = std::exchange(answers.python, {});
    const QString taken = TRY(prepare(workspace, answers, stop)).plan.environment;
    answers.python = python;
    answers.dir = taken + "-py" + python.first(2).text();
    return prepare(workspace, answers, stop);
}

Result<Planned> planFor(const Workspace& workspace, const Answers& answers,
                        const std::stop_token& stop) {
    Planned planned{TRY(prepareWithChosenPython(workspace, answers, stop))};
    if (const auto installable = requireInstallable(planned.setup); !installable) {
        planned.obstacle = installable.error();
    }
    const Plan& plan = planned.setup.plan;
    planned.installedVersion = PythonEnvironment::at(plan.environment)
                                   .installedPackages()
                                   .value(plan.main().build.package);
    return planned;
}

/// Versions that were chosen for another stack or release would only be in the way.
void forgetVersions(Answers& answers, const Catalog& catalog) {
    answers.stackVersion = answers.cuda = answers.python = {};
    answers.nearestVersion = false;
    std::erase_if(answers.packages,
                  [&](const Requirement& it) { return !stackNamedBy({it}, catalog).isEmpty(); });
}

} // namespace

SetupFlow::SetupFlow(Session& session)
    : Flow(session), purpose_(new PurposePage(session.workspace, session.answers,
                                              std::bind_front(&SetupFlow::edit, this))),
      stage_(new StagePage), review_(new ReviewPage) {
    for (Page* page : std::initializer_list<Page*>{purpose_, stage_, review_}) {
        session.pages->addWidget(page);
    }
    onClick(purpose_->back, session.showWelcome);
    onClick(purpose_->next, [this] {
        finishTyping();
        showStage(shownStages.front());
    });
    onClick(purpose_->recommended, [this] {
        finishTyping();
        skippedStages_ = true;
        showReview();
    });
    onClick(purpose_->offer, [this] {
        const auto offer = planned_ ? planned_->setup.plan.offer : planned_.error().offer;
        for (const auto& [key, value] : offer.value_or(Offer()).answers) {
            edit(key, value);
        }
    });
    onClick(stage_->back, [this] { stepFromStage(-1); });
    onClick(stage_->next, [this] { stepFromStage(1); });
    onClick(progressPage()->back, [this] { showReview(); });
    connectTyping();
    connectReview();
}

void SetupFlow::connectTyping() {
    for (QTimer* pause : {&typingPause_, &pathPause_}) {
        pause->setSingleShot(true);
        pause->setInterval(std::chrono::milliseconds(400));
    }
    connect(purpose_->course, &QPlainTextEdit::textChanged, &typingPause_,
            qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        useCourseText();
        if (purpose_->isVisible()) {
            replan();
        }
    });
    connect(purpose_->project, &QLineEdit::textEdited, &pathPause_, qOverload<>(&QTimer::start));
    connect(&pathPause_, &QTimer::timeout, this, [this] {
        // Half a path is no mistake yet, and a whole drive is no project.
        const QFileInfo typed(purpose_->project->text().trimmed().remove('"'));
        if (typed.filePath().isEmpty() || (typed.exists() && !typed.isRoot())) {
            edit("project", purpose_->project->text());
        }
    });
}

void SetupFlow::connectReview() {
    onClick(review_->back, [this] {
        if (skippedStages_) {
            askWhatFor();
        } else {
            showStage(shownStages.back());
        }
    });
    onClick(review_->offer, [this] { takeOffer(reviewOffer_.value_or(Offer())); });
    onClick(review_->start, [this] { run(previewed_); });
    onClick(review_->save, [this] {
        askForPaths(review_, PathKind::NewFile, msg("Save the answers"),
                    QDir::home().filePath("gpuready-answers.json"),
                    [this](const QStringList& paths) { saveAnswers(paths.value(0)); });
    });
    onClick(review_->move, [this] {
        askForPaths(review_, PathKind::Folder,
                    msg("Choose where environments, downloads, Python and temporary files go"), {},
                    [this](const QStringList& paths) {
                        session().answers.location = paths.value(0);
                        showReview();
                    });
    });
}

void SetupFlow::askWhatFor() {
    session().show(purpose_);
    replan();
}

void SetupFlow::edit(const QString& key, const Json& value) {
    if (key == "stack" && purpose_->course->toPlainText().isEmpty()) {
        typingPause_.stop();
        forgetCourse();
    }
    Answers answers = session().answers;
    if (key == "stack") {
        forgetVersions(answers, session().workspace.catalog);
        // An export settles the framework, so choosing another leaves it.
        if (!std::exchange(answers.lockFile, {}).isEmpty()) {
            purpose_->project->setText(nativePath(answers.projectPath()));
        }
    }
    mistakes_.remove(key);
    if (const auto edited = overrideAnswer(answers, key, value); !edited) {
        mistakes_.insert(key, edited.error());
        showPlanned();
        return;
    }
    if (key == "project") {
        answers.requirementsFile.clear();
        answers.lockFile = isExport(localOrAsTyped(answers.project))
                               ? std::exchange(answers.project, {})
                               : QString();
    }
    const QString project = projectOrExportOf(answers);
    const bool isNewProject =
        key == "project" && !project.isEmpty() && project != projectOrExportOf(session().answers);
    session().answers = answers;
    if (isNewProject) {
        session().answers.stack.clear(); // The project chooses.
        useCourseText();
    }
    // A field also ends its editing as its page is left. Planning then would abandon the next
    // page's work.
    if (purpose_->isVisible() || stage_->isVisible()) {
        replan();
    }
}

void SetupFlow::forgetCourse() {
    Answers& answers = session().answers;
    forgetVersions(answers, session().workspace.catalog);
    std::erase_if(answers.packages,
                  [&](const Requirement& it) { return coursePackages_.contains(it.name); });
    if (answers.dating == Answers::Dating::Pins) {
        answers.dating = Answers::Dating::Auto;
    }
    answers.courseNotes.clear();
    answers.courseLeftOut.clear();
    coursePackages_.clear();
    mistakes_.remove("course");
}

void SetupFlow::useCourseText() {
    forgetCourse();
    const QString text = purpose_->course->toPlainText().trimmed();
    if (text.isEmpty()) {
        return;
    }
    Answers open = session().answers;
    const QString chosenStack = std::exchange(open.stack, {});
    auto answers = withCourse(open, text, session().workspace.catalog);
    if (!answers) {
        mistakes_.insert("course", answers.error());
        return;
    }
    for (const Requirement& added : std::span(answers->packages).subspan(open.packages.size())) {
        coursePackages_.append(added.name);
    }
    if (answers->stack.isEmpty()) {
        answers->stack = chosenStack;
    }
    session().answers = *answers;
}

void SetupFlow::finishTyping() {
    if (typingPause_.isActive()) {
        typingPause_.stop();
        useCourseText();
        showPlanned();
    }
}

void SetupFlow::replan(const std::function<void()>& then) {
    session().engine.run(std::bind_front(planFor, session().workspace, session().answers),
                         [this, then](const Result<Planned>& planned) {
                             planned_ = planned;
                             if (then) {
                                 then();
                             } else {
                                 showPlanned();
                             }
                         });
}

void SetupFlow::showPlanned() {
    const Result<Planned> shown = mistakes_.isEmpty() ? planned_ : Failed(mistakes_.first());
    if (purpose_->isVisible()) {
        purpose_->showPlanned(session().answers, shown);
    } else if (stage_->isVisible()) {
        stage_->showPlanned(shown);
    }
    showSide();
}

void SetupFlow::showStage(Stage stage) {
    if (!mistakes_.isEmpty()) {
        return;
    }
    skippedStages_ = false;
    replan([this, stage] {
        const Workspace& workspace = session().workspace;
        auto* form = new AnswerForm(session().answers, std::bind_front(&SetupFlow::edit, this));
        addStageOptions(*form, stage, workspace.machine, workspace.catalog,
                        planned_ ? &*planned_ : nullptr);
        stage_->showStage(stage, form);
        session().show(stage_);
        showPlanned();
    });
}

void SetupFlow::stepFromStage(int by) {
    if (by < 0) {
        mistakes_.clear();
    }
    const Stage from = stage_->stage();
    if (from == shownStages.front() && by < 0) {
        askWhatFor();
    } else if (from == shownStages.back() && by > 0) {
        showReview();
    } else {
        showStage(static_cast<Stage>(static_cast<int>(from) + by));
    }
}

void SetupFlow::showReview() {
    if (!mistakes_.isEmpty()) {
        return;
    }
    replan([this] {
        previewed_.reset();
        const auto problem = planned_ ? planned_->obstacle : planned_.error();
        reviewOffer_ = problem ? problem->offer : planned_->setup.plan.offer;
        review_->licenses->accept->setChecked(session().answers.acceptLicenses);
        review_->showPlanned(planned_);
        if (problem) {
            review_->nextSteps->showSteps(otherChoicesAfter(*problem));
        }
        session().show(review_);
        showSide();
        if (problem) {
            return;
        }
        session().engine.run(
            [this, setup = planned_->setup](const std::stop_token& stop) {
                const auto report = [this](const Event& event) {
                    session().engine.post([this, event] { review_->showWaiting(event); });
                };
                return previewInstall(setup, {report, stop});
            },
            [this](const Result<Preview>& preview) {
                if (preview) {
                    previewed_ = preview->plan;
                    reviewOffer_ = preview->plan.offer;
                } else {
                    reviewOffer_ = preview.error().offer;
                    review_->nextSteps->showSteps(otherChoicesAfter(preview.error()));
                }
                review_->showPreview(preview);
            });
    });
}

void SetupFlow::saveAnswers(const QString& path) {
    Answers answers = session().answers;
    if (answers.bundleIsOptional) {
        answers.bundle.clear();
    }
    answers.acceptLicenses = answers.acceptLicenses || review_->licenses->accept->isChecked();
    review_->showSaved(
        writeFile(path, jsonDocument(answersJson(answers))).map([&] { return path; }));
}

void SetupFlow::showSide() {
    const bool isChoosing = purpose_->isVisible() || stage_->isVisible() || review_->isVisible();
    RunProgress progress;
    if (!isChoosing) {
        progress = progressPage()->progress();
    } else if (planned_) {
        progress = RunProgress(planned_->setup.plan.steps);
    }
    std::vector<SideItem> items;
    for (const Stage stage : shownStages) {
        const bool isKnown = !progress.steps().empty();
        const Mark mark = isKnown ? progress.markOf(stage) : Mark::Waiting;
        const bool isCurrent =
            stage_->isVisible() ? stage_->stage() == stage : mark == Mark::Active;
        items.push_back({stageTitle(stage), mark, isKnown, isCurrent});
    }
    session().side->showItems(items);
}

} // namespace gpuready
