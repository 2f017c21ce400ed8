// Leads through repair: symptoms → findings and fixes → Progress → before and after.
#pragma once

#include "wizard_pages/flow.h"
#include "wizard_pages/repair/findings_page.h"
#include "wizard_pages/repair/symptoms_page.h"

namespace gpuready {

class RepairFlow : public Flow {
public:
    /// `environment` is the one to choose at first, or empty.
    RepairFlow(Session& session, const QString& environment);

protected:
    void runAgain() override;
    void takeOffer(const Offer& offer) override;
    void showSide() override;

private:
    void showSymptoms();
    void examine();
    void saveReportTo(const QString& path);

    SymptomsPage* symptoms_;
    FindingsPage* findings_;
    Answers given_;
    Examined examined_;
};

} // namespace gpuready
