// The page that draws the loss while a first model trains.
#pragma once

#include "core/toolbox/measure/first_training.h"
#include "wizard_pages/chart.h"
#include "wizard_pages/page.h"

namespace gpuready {

class TrainingPage : public Page {
public:
    TrainingPage();

    void showSoFar(const Training& training);
    void showFinished(const Training& training);

    QPushButton* const back;

private:
    Notice* status_;
    Chart* chart_;
    bool showsScript_ = false;
};

} // namespace gpuready
