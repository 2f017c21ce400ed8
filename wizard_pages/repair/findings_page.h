// The page with each finding, its evidence, and the fixes to tick.
#pragma once

#include "core/repair/doctor/doctor.h"
#include "core/repair/explain/explain.h"
#include "core/repair/fix/fixes.h"
#include "wizard_pages/license_box.h"
#include "wizard_pages/page.h"

namespace gpuready {

struct Examined {
    Checkup checkup; ///< Of one environment, or of none.
    QString pasted;
    std::vector<Finding> findings;  ///< The error's first, then the environment's others.
    std::optional<Verdict> verdict; ///< Of the pasted error, if there is one.
    std::vector<Fix> fixes;
};

class FindingsPage : public Page {
public:
    FindingsPage();

    void showExamined(const Examined& examined);
    void showSaved(const Result<QString>& path);
    [[nodiscard]] std::vector<Fix> ticked() const;

    QPushButton* const save;
    QPushButton* const back;
    QPushButton* const start;

private:
    void addEvidence(const std::vector<Message>& evidence);
    void addFix(const Fix& fix);
    void showTicked();

    QVBoxLayout* list_;
    Notice* saved_;
    LicenseBox* licenses_;
    std::vector<std::pair<Fix, QCheckBox*>> fixes_;
};

} // namespace gpuready
