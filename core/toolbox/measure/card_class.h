// Judges whether a card is as fast as its class should be.
#pragma once

#include "core/model/machine/gpu_readings.h"
#include "core/toolbox/measure/bench.h"

namespace gpuready {

/// Compares each card's speed with what its cores and clock allow, and looks for the reason.
class CardJudge {
public:
    /// `before` is from just before the benchmark, so any load in it is another program's.
    CardJudge(std::vector<GpuReading> before, bool isLaptop)
        : before_(std::move(before)), isLaptop_(isLaptop) {}

    /// `during` is from while this card was multiplying. It must have its FP32 speed.
    void judge(DeviceSpeed& device, const std::vector<GpuReading>& during);

private:
    [[nodiscard]] GpuReading earlier(const GpuReading& card) const;
    [[nodiscard]] const GpuReading* claim(const QString& name,
                                          const std::vector<GpuReading>& during);

    std::vector<GpuReading> before_;
    bool isLaptop_;
    QList<qint64> claimed_;
};

} // namespace gpuready
