// The page on which the user picks an environment, pastes an error, or both.
#pragma once

#include "core/repair/doctor/doctor.h"
#include "wizard_pages/page.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace gpuready {

class SymptomsPage : public Page {
public:
    SymptomsPage();

    /// `chosen` is the address of one that was named on the command line, or empty.
    void showEnvironments(const Checkup& checkup, const QString& chosen);
    /// As if the user had chosen it, pasted the error and asked for the test computation.
    void fillIn(const QString& environment, const QString& error);
    void showLooking(bool looking);
    void showError(const Error& error);

    /// Empty for none.
    [[nodiscard]] QString environment() const { return environment_->currentData().toString(); }
    [[nodiscard]] QString pastedText() const { return pasted_->toPlainText(); }
    [[nodiscard]] bool isDeep() const { return deep_->isChecked(); }

    QPushButton* const back;
    QPushButton* const check;

private:
    void choose(const QString& address);

    QComboBox* environment_;
    QPlainTextEdit* pasted_;
    QCheckBox* deep_;
    Notice* status_;
};

} // namespace gpuready
