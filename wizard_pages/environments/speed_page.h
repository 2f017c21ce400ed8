// The page with each device's speed, and what to do about a slow one.
#pragma once

#include "core/toolbox/measure/bench.h"
#include "wizard_pages/page.h"

namespace gpuready {

class SpeedPage : public Page {
public:
    explicit SpeedPage(const Benchmark& benchmark);

    QPushButton* const back;
};

} // namespace gpuready
