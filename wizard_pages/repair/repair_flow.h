// Leads through repair: symptoms → findings and fixes → Progress → before and after.
#pragma once

#include "wizard_pages/flow.h"
#include "wizard_pages/repair/findings_page.h"
#include "wizard_pages/repair/symptoms_page.h"

namespace gpuready {

class RepairFlow : public Flow {
public:
    explicit RepairFlow(Session& session);

    /// `environment` is the one to choose at first, or empty.
    void askForSymptoms(const QString& environment);
    /// For a failure that the wizard has seen itself. It also runs the test computation.
    void examineAtOnce(const QString& environment, const QString& error);

protected:
    void runAgain() override;
    std::vector<NextStep> nextStepsAfter(const Error& error) override;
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
