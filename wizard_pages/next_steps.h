// The buttons that lead on from a failure.
#pragma once

#include "wizard_pages/widgets.h"

#include <functional>

namespace gpuready {

struct NextStep {
    Message label;
    const char* name = "";
    std::function<void()> take;
};

/// A row with a button for each. Hidden while it has none.
class NextStepButtons : public QWidget {
public:
    NextStepButtons();

    /// Gives the first button, or null.
    QPushButton* showSteps(const std::vector<NextStep>& steps);

private:
    QHBoxLayout* row_;
};

} // namespace gpuready
