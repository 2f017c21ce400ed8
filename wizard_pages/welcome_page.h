// The first page: this PC, the language, and what can be done.
#pragma once

#include "core/model/machine/machine.h"
#include "wizard_pages/command_card.h"
#include "wizard_pages/page.h"

namespace gpuready {

/// This PC in one sentence.
[[nodiscard]] Message describePc(const Machine& machine);

class WelcomePage : public Page {
public:
    WelcomePage();

    /// `unfinished` is the folder of a run that can be continued, or empty.
    void showPc(const Machine& machine, const QString& unfinished, bool canUndo);
    void showError(const Error& error);

    QComboBox* const language; ///< Each item's data is a language's code.
    CommandCard* const resume;
    CommandCard* const setUp;
    CommandCard* const repair;
    CommandCard* const environments;
    QPushButton* const undo;

private:
    Notice* thisPc_;
};

} // namespace gpuready
