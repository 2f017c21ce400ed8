// The load, memory, heat and processes of each card at one moment.
#pragma once

#include "core/base/json/json.h"

#include <stop_token>

namespace gpuready {

struct ProcessReading {
    qint64 id = 0;
    QString name; ///< Often a whole path; empty for another user's.
    std::optional<qint64> usedMib;
    bool draws = false; ///< It has a window, so it is hardly a training run.

    /// "python.exe (4242)", safe to print.
    [[nodiscard]] QString label() const;
};

/// One card at one moment. Cards and drivers differ in what they report.
struct GpuReading {
    qint64 index = 0; ///< The driver's, which a framework may not share.
    QString name;
    std::optional<qint64> memoryMib;
    std::optional<qint64> usedMib;
    std::optional<qint64> loadPercent;
    std::optional<qint64> temperature;
    std::optional<qint64> watts;
    std::optional<qint64> cores;
    std::optional<qint64> clockMhz;
    std::optional<qint64> topClockMhz;
    bool onBattery = false;
    bool slowedByHeat = false;
    bool slowedBySupply = false;
    bool atPowerLimit = false;
    std::vector<ProcessReading> processes;

    /// The labels of the processes that only compute.
    [[nodiscard]] QStringList jobs() const;
};

/// From what queryNvml() gives.
[[nodiscard]] std::vector<GpuReading> gpuReadingsIn(const Json& reply);

/// Asks the driver, in a child of this program. Fails unless it names a card.
[[nodiscard]] Result<std::vector<GpuReading>> readGpus(const std::stop_token& stop);

} // namespace gpuready
