// Leads through setup: What for → the five stages → Review → Progress → Done.
#pragma once

#include "wizard_pages/flow.h"
#include "wizard_pages/setup/purpose_page.h"
#include "wizard_pages/setup/review_page.h"
#include "wizard_pages/setup/stage_page.h"

#include <QTimer>

namespace gpuready {

class SetupFlow : public Flow {
public:
    explicit SetupFlow(Session& session);

    void askWhatFor();
    /// Skips the pages, for answers that were agreed to before.
    void runAtOnce() { runAgain(); }

protected:
    void runAgain() override;
    std::vector<NextStep> nextStepsAfter(const Error& error) override;
    void showSide() override;

private:
    void connectTyping();
    void connectReview();
    void edit(const QString& key, const Json& value);
    /// Puts the text in place of the one before it. Does not plan.
    void useCourseText();
    void forgetCourse();
    /// Takes in a text whose pause after typing is not over yet.
    void finishTyping();
    /// Plans with the answers as they are, and then calls `then` or else shows the plan.
    void replan(const std::function<void()>& then = {});
    void showPlanned();
    void showStage(Stage stage);
    void stepFromStage(int by);
    void showReview();
    void saveAnswers(const QString& path);

    // In setup_run.cpp.
    void takeOffer(const Offer& offer);
    /// Those beside the error's own offer.
    [[nodiscard]] std::vector<NextStep> otherChoicesAfter(const Error& error);
    void run(const std::optional<Plan>& previewed);
    void showInstalled(const Outcome& outcome, const QString& modelMirror);

    PurposePage* purpose_;
    StagePage* stage_;
    ReviewPage* review_;
    QTimer typingPause_;
    QTimer pathPause_;
    QStringList coursePackages_; ///< The names that the course added to the answers.
    Result<Planned> planned_ = cancelled();
    QMap<QString, Error> mistakes_; ///< What was typed but not accepted, by key.
    std::optional<Plan> previewed_;
    std::optional<Offer> reviewOffer_;
    bool skippedStages_ = true;
};

} // namespace gpuready
