// The page for one stage: what was found, what will be done and why, and its options.
#pragma once

#include "wizard_pages/page.h"
#include "wizard_pages/setup/answer_form.h"

namespace gpuready {

class StagePage : public Page {
public:
    StagePage();

    void showStage(Stage stage, AnswerForm* options);
    void showPlanned(const Result<Planned>& planned);
    [[nodiscard]] Stage stage() const { return stage_; }

    QPushButton* const back;
    QPushButton* const next;

private:
    Stage stage_ = Stage::Driver;
    QLabel* introduction_;
    Notice* found_;
    Notice* error_;
    QVBoxLayout* steps_;
    QVBoxLayout* options_;
};

} // namespace gpuready
