// The page with a live chart of each card's memory and load.
#pragma once

#include "core/toolbox/measure/watch.h"
#include "wizard_pages/chart.h"
#include "wizard_pages/page.h"

namespace gpuready {

class WatchPage : public Page {
public:
    WatchPage();

    void showSample(const WatchSample& sample);
    void showError(const Error& error);

    QPushButton* const back;

private:
    struct CardCharts {
        Chart* memory = nullptr;
        Chart* load = nullptr;
        QLabel* users = nullptr;
        QList<double> usedMib;
        QList<double> loadPercent;
    };

    CardCharts& chartsOf(const GpuReading& gpu);

    Notice* alerts_;
    QMap<qint64, CardCharts> cards_;
};

} // namespace gpuready
