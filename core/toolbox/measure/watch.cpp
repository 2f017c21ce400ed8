#include "core/toolbox/measure/watch.h"

#include "core/base/threads.h"
#include "core/toolbox/measure/watch_csv.h"

#include <QDeadlineTimer>

namespace gpuready {
namespace {

constexpr std::size_t mostKeptForJson = 1000;

/// A busy driver misses an answer now and then, which must not end a night's record.
Result<std::vector<GpuReading>> readPatiently(const WatchRequest& request,
                                              const Supervision& supervision) {
    constexpr int retries = 2;
    auto gpus = readGpus(supervision.stop);
    for (int retry = 0; retry < retries && !gpus && !supervision.stop.stop_requested(); ++retry) {
        supervision.report(Warning{gpus.error().message});
        sleepFor(request.interval, supervision.stop);
        gpus = readGpus(supervision.stop);
    }
    return gpus;
}

Json readingJson(const GpuReading& gpu) {
    Json processes = Json::array();
    for (const ProcessReading& process : gpu.processes) {
        processes.push_back({{"id", process.id},
                             {"name", textOrNull(process.name)},
                             {"used_mib", numberOrNull(process.usedMib)},
                             {"draws", process.draws}});
    }
    return {{"index", gpu.index},
            {"name", gpu.name},
            {"used_mib", numberOrNull(gpu.usedMib)},
            {"memory_mib", numberOrNull(gpu.memoryMib)},
            {"load_percent", numberOrNull(gpu.loadPercent)},
            {"temperature", numberOrNull(gpu.temperature)},
            {"watts", numberOrNull(gpu.watts)},
            {"processes", processes}};
}

/// With its offset from UTC.
QString isoTime(const QDateTime& time) {
    return time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODateWithMs);
}

} // namespace

Result<> watchGpus(const WatchRequest& request, const std::function<void(const WatchSample&)>& take,
                   const Supervision& supervision) {
    Watcher watcher(request.limits);
    WatchCsv csv;
    for (qint64 taken = 0;;) {
        const QDeadlineTimer next(request.interval);
        auto gpus = taken == 0 ? readGpus(supervision.stop) : readPatiently(request, supervision);
        if (supervision.stop.stop_requested()) {
            return {};
        }
        std::vector<GpuReading> readings = TRY(std::move(gpus));
        WatchSample sample{QDateTime::currentDateTime(), std::move(readings)};
        for (const GpuReading& gpu : sample.gpus) {
            std::ranges::move(watcher.observe(gpu), std::back_inserter(sample.alerts));
        }
        if (!request.csvFile.isEmpty()) {
            if (taken == 0) {
                TRY(csv.open(request.csvFile, request.overwrite));
            }
            TRY(csv.add(sample));
        }
        take(sample);
        ++taken;
        if (taken == request.count ||
            !sleepFor(std::chrono::milliseconds(next.remainingTime()), supervision.stop)) {
            return {};
        }
    }
}

void WatchRecord::add(const WatchSample& sample) {
    ++count_;
    latest_.push_back(sample);
    if (latest_.size() > mostKeptForJson) {
        latest_.pop_front();
    }
    for (const WatchAlert& alert : sample.alerts) {
        alerts_.push_back({{"time", isoTime(sample.time)},
                           {"gpu", alert.gpu},
                           {"code", alert.code},
                           {"message", translated(alert.message)}});
        if (alerts_.size() > mostKeptForJson) {
            alerts_.pop_front();
        }
    }
}

Json WatchRecord::json() const {
    Json samples = Json::array();
    for (const WatchSample& sample : latest_) {
        Json gpus = Json::array();
        std::ranges::transform(sample.gpus, std::back_inserter(gpus), readingJson);
        samples.push_back({{"time", isoTime(sample.time)}, {"gpus", gpus}});
    }
    return {{"count", count_}, {"alerts", alerts_}, {"samples", samples}};
}

} // namespace gpuready
