#include "wizard_pages/next_steps.h"

namespace gpuready {

NextStepButtons::NextStepButtons() : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    hide();
}

QPushButton* NextStepButtons::showSteps(const std::vector<NextStep>& steps) {
    clearLayout(row_);
    QPushButton* first = nullptr;
    for (const NextStep& step : steps) {
        QPushButton* button = makeButton(step.label, step.name);
        connect(button, &QPushButton::clicked, this, step.take);
        row_->addWidget(button);
        if (first == nullptr) {
            first = button;
        }
    }
    row_->addStretch();
    setHidden(steps.empty());
    return first;
}

} // namespace gpuready
