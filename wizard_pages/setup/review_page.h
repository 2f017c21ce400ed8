// The page that shows the plan, its sizes and its licences before anything is changed.
#pragma once

#include "core/install/run/preview.h"
#include "wizard_pages/license_box.h"
#include "wizard_pages/next_steps.h"
#include "wizard_pages/page.h"
#include "wizard_pages/setup/planned.h"

namespace gpuready {

class ReviewPage : public Page {
public:
    ReviewPage();

    /// The sizes follow with showPreview, once the mirrors have been asked.
    void showPlanned(const Result<Planned>& planned);
    void showWaiting(const Event& event);
    void showPreview(const Result<Preview>& preview);
    void showSaved(const Result<QString>& path);

    QPushButton* const save;
    QPushButton* const back;
    QPushButton* const offer;
    QPushButton* const move;
    QPushButton* const start;
    LicenseBox* const licenses;
    NextStepButtons* const nextSteps; ///< After a failure, beside its offer.

private:
    void showPlan(const Plan& plan, const std::vector<Message>& replacements);
    void showFacts(const std::vector<Message>& sizes);
    void showError(const Error& error);
    void showOffer(const std::optional<Offer>& proposed) const;
    void allowStart(bool allowed);

    Notice* error_;
    Notice* facts_;
    Notice* leftOut_;
    Notice* warnings_;
    QVBoxLayout* steps_;
    Notice* saved_;
    std::vector<Message> rightsAndRestart_;
    bool mayStart_ = false;
};

} // namespace gpuready
