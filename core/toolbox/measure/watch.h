// Samples the cards at an interval while the user trains.
#pragma once

#include "core/base/events.h"
#include "core/toolbox/measure/watcher.h"

#include <QDateTime>

namespace gpuready {

struct WatchRequest {
    std::chrono::milliseconds interval{};
    qint64 count = 0; ///< Of samples; 0 goes on until it is stopped.
    WatchLimits limits;
    QString csvFile;
    bool overwrite = false;
};

struct WatchSample {
    QDateTime time;
    std::vector<GpuReading> gpus;
    std::vector<WatchAlert> alerts;
};

/// Hands over a sample at each interval. Being stopped is its ordinary end, and no failure.
[[nodiscard]] Result<> watchGpus(const WatchRequest& request,
                                 const std::function<void(const WatchSample&)>& take,
                                 const Supervision& supervision);

/// Gathers samples for one JSON document, in bounded memory however long the watch is.
class WatchRecord {
public:
    void add(const WatchSample& sample);
    [[nodiscard]] Json json() const;

private:
    qint64 count_ = 0;
    std::deque<WatchSample> latest_;
    std::deque<Json> alerts_;
};

} // namespace gpuready
