// The last page: a working environment, and the ways into it.
#pragma once

#include "core/install/run/outcome.h"
#include "wizard_pages/page.h"

namespace gpuready {

class DonePage : public Page {
public:
    /// `preface` goes above the rest.
    explicit DonePage(const Outcome& outcome, QWidget* preface = nullptr);

    QPushButton* const whatNext;

private:
    void openTerminalHere();

    PythonEnvironment environment_;
    Notice* error_;
};

} // namespace gpuready
