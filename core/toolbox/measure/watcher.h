// Turns a card's readings into alerts about heat, memory and waiting for data.
#pragma once

#include "core/model/machine/gpu_readings.h"

#include <QMap>

#include <deque>

namespace gpuready {

struct WatchLimits {
    qint64 temperature = 0;
    qint64 memoryPercent = 0;
};
inline constexpr WatchLimits usualWatchLimits{.temperature = 85, .memoryPercent = 95};

namespace alert_code {
inline constexpr const char* temperature = "temperature";
inline constexpr const char* memory = "memory";
inline constexpr const char* starved = "starved"; ///< The card waits for its data.
} // namespace alert_code

struct WatchAlert {
    QString code; ///< One of alert_code.
    qint64 gpu = 0;
    Message message;
};

/// Follows the readings of each card, and says when something first becomes wrong.
class Watcher {
public:
    explicit Watcher(WatchLimits limits) : limits_(limits) {}

    [[nodiscard]] std::vector<WatchAlert> observe(const GpuReading& reading);

private:
    struct History {
        bool isHot = false;
        bool isFull = false;
        bool wasStarved = false;
        std::deque<qint64> loads; ///< The last few, since a job began.
    };

    /// The mean load, if that points to a card that waits for its data.
    [[nodiscard]] static std::optional<qint64> starvedLoad(History& history,
                                                           const GpuReading& reading);

    WatchLimits limits_;
    QMap<qint64, History> histories_;
};

} // namespace gpuready
