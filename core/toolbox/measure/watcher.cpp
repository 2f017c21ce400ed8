#include "core/toolbox/measure/watcher.h"

#include <algorithm>
#include <numeric>

namespace gpuready {
namespace {

/// An alert is given again only after a fall of this many degrees or percent, so that a reading
/// at the limit does not keep setting it off.
constexpr qint64 rearmMargin = 3;
constexpr std::size_t readingsToJudge = 10;
constexpr qint64 starvedBelowPercent = 50;
constexpr qint64 workingFromPercent = 15;
constexpr qint64 leastWorkingReadings = 3;

bool newlyReaches(bool& isOver, std::optional<qint64> value, qint64 limit) {
    const bool wasOver = isOver;
    if (value) {
        isOver = *value >= (wasOver ? limit - rearmMargin : limit);
    }
    return isOver && !wasOver;
}

} // namespace

std::optional<qint64> Watcher::starvedLoad(History& history, const GpuReading& reading) {
    auto& loads = history.loads;
    const bool isWorking = reading.loadPercent.value_or(0) >= workingFromPercent;
    // A job that is still starting, or an open notebook, holds the card without working.
    if (!reading.loadPercent || reading.jobs().isEmpty() || (loads.empty() && !isWorking)) {
        loads.clear();
        return std::nullopt;
    }
    loads.push_back(*reading.loadPercent);
    if (loads.size() < readingsToJudge) {
        return std::nullopt;
    }
    const qint64 mean = std::accumulate(loads.begin(), loads.end(), qint64{0}) / std::ssize(loads);
    // One burst of work and then rest is not waiting; work that keeps coming back is.
    const auto works = [](qint64 load) { return load >= workingFromPercent; };
    const bool keepsWorking = std::ranges::count_if(loads, works) >= leastWorkingReadings &&
                              std::any_of(loads.end() - leastWorkingReadings, loads.end(), works);
    loads.clear();
    return mean < starvedBelowPercent && keepsWorking ? std::optional(mean) : std::nullopt;
}

std::vector<WatchAlert> Watcher::observe(const GpuReading& reading) {
    History& history = histories_[reading.index];
    std::vector<WatchAlert> alerts;
    if (newlyReaches(history.isHot, reading.temperature, limits_.temperature)) {
        alerts.push_back({alert_code::temperature, reading.index,
                          msg("GPU %1 has reached %2 °C. Check that its fans turn and its vents "
                              "are clear.")
                              .with(reading.index, *reading.temperature)});
    }
    std::optional<qint64> percent;
    if (reading.usedMib && reading.memoryMib.value_or(0) > 0) {
        percent = *reading.usedMib * 100 / *reading.memoryMib;
    }
    if (newlyReaches(history.isFull, percent, limits_.memoryPercent)) {
        alerts.push_back({alert_code::memory, reading.index,
                          msg("The memory of GPU %1 is %2% full. If training fails or slows down, "
                              "use a smaller batch.")
                              .with(reading.index, *percent)});
    }
    if (const auto load = starvedLoad(history, reading); load && !history.wasStarved) {
        history.wasStarved = true;
        alerts.push_back({alert_code::starved, reading.index,
                          msg("GPU %1 works only %2% of the time, so it is probably waiting for "
                              "data. Try more data-loading workers, a larger batch, or keeping the "
                              "data on an SSD.")
                              .with(reading.index, *load)});
    }
    return alerts;
}

} // namespace gpuready
