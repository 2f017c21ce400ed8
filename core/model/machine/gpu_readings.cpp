#include "core/model/machine/gpu_readings.h"

#include "core/base/json/json_reader.h"
#include "core/base/text/cells.h"
#include "core/model/machine/nvml_probe.h"

#include <QCoreApplication>

namespace gpuready {
namespace {

GpuReading gpuReadingOf(const JsonReader& gpu) {
    // NVML's nvmlClocksEventReason and NVML_POWER_SOURCE values.
    constexpr qint64 powerCap = 0x4;
    constexpr qint64 thermalSlowdown = 0x20 | 0x40;
    constexpr qint64 powerBrake = 0x80;
    constexpr qint64 battery = 1;
    constexpr qint64 undersizedSupply = 2;
    const qint64 reasons = gpu["clock_reasons"].number().value_or(0);
    const auto source = gpu["power_source"].number();
    const auto milliwatts = gpu["milliwatts"].number();
    GpuReading reading{.index = gpu["index"].number().value_or(0),
                       .name = gpu["name"].text(),
                       .memoryMib = gpu["memory_mib"].number(),
                       .usedMib = gpu["used_mib"].number(),
                       .loadPercent = gpu["load_percent"].number(),
                       .temperature = gpu["temperature"].number(),
                       .watts = milliwatts ? std::optional(*milliwatts / 1000) : std::nullopt,
                       .cores = gpu["cores"].number(),
                       .clockMhz = gpu["clock_mhz"].number(),
                       .topClockMhz = gpu["top_clock_mhz"].number(),
                       .onBattery = source == battery,
                       .slowedByHeat = (reasons & thermalSlowdown) != 0,
                       .slowedBySupply = (reasons & powerBrake) != 0 || source == undersizedSupply,
                       .atPowerLimit = (reasons & powerCap) != 0};
    for (const JsonReader& process : gpu["processes"].items()) {
        reading.processes.push_back({process["id"].number().value_or(0), process["name"].text(),
                                     process["used_mib"].number(), process["draws"].flag()});
    }
    return reading;
}

} // namespace

QString ProcessReading::label() const {
    const QString file = plainLine(name).section('\\', -1).section('/', -1);
    return (file + " (" + QString::number(id) + ')').trimmed();
}

QStringList GpuReading::jobs() const {
    QStringList labels;
    for (const ProcessReading& process : processes) {
        if (!process.draws) {
            labels.append(process.label());
        }
    }
    return labels;
}

std::vector<GpuReading> gpuReadingsIn(const Json& reply) {
    std::vector<GpuReading> readings;
    for (const JsonReader& gpu : JsonReader(reply)["gpus"].items()) {
        readings.push_back(gpuReadingOf(gpu));
    }
    return readings;
}

Result<std::vector<GpuReading>> readGpus(const std::stop_token& stop) {
    const Json reply = askDriver(QCoreApplication::applicationFilePath(), stop);
    if (stop.stop_requested()) {
        return cancelled();
    }
    if (reply.contains("problem")) {
        return fail(Failure::Step, error_code::driverNotAnswering,
                    msg("NVIDIA's driver is installed, but does not answer."),
                    msg("Restart the computer. If that does not help, run \"gpuready doctor\"."),
                    {verbatim(member<QString>(reply, "problem"))});
    }
    std::vector<GpuReading> readings = gpuReadingsIn(reply);
    if (readings.empty()) {
        return fail(Failure::NoFit, error_code::noDriver,
                    msg("No NVIDIA card with a driver was found."),
                    msg("\"gpuready detect\" shows this PC's cards, and \"gpuready install\" sets "
                        "up the driver."));
    }
    return readings;
}

} // namespace gpuready
