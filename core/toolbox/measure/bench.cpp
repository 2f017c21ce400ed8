#include "core/toolbox/measure/bench.h"

#include "core/base/json/json_reader.h"
#include "core/model/machine/nvml_probe.h"
#include "core/python/verify/stack_runner.h"
#include "core/toolbox/measure/card_class.h"
#include "core/toolbox/measure/stack_files.h"

#include <QCoreApplication>

#include <cmath>

namespace gpuready {
namespace {

using MixedPrecision = DeviceSpeed::MixedPrecision;

std::optional<ProductSpeed> productSpeedIn(const Json& result) {
    if (!result.contains("gflops")) {
        return std::nullopt;
    }
    return ProductSpeed{member<double>(result, "gflops"), member<qint64>(result, "side")};
}

void judgeMixedPrecision(DeviceSpeed& device, const JsonReader& check) {
    if (check["wrong"].exists()) {
        device.mixedPrecision =
            check["wrong"].items().empty() ? MixedPrecision::Correct : MixedPrecision::Wrong;
    }
    if (!device.isGpu || !device.fp32) {
        return;
    }
    if (device.mixedPrecision == MixedPrecision::Correct) {
        device.notes.push_back(msg("Mixed precision gave correct results."));
    } else if (device.mixedPrecision == MixedPrecision::Wrong) {
        device.warnings.push_back(
            msg("Mixed precision gives NaN or wrong numbers on this card, as it can on a GTX 16. "
                "Train in full precision; for YOLO, add amp=False."));
    } else {
        device.warnings.push_back(msg("Mixed precision does not run here. Train in full "
                                      "precision. The framework said: %1")
                                      .with(check["problem"].text()));
    }
}

DeviceSpeed deviceSpeedIn(const Json& row, qint64 side) {
    const JsonReader fields(row);
    DeviceSpeed device{fields["name"].text(), fields["gpu"].flag(),
                       productSpeedIn(member<Json>(row, "fp32")),
                       productSpeedIn(member<Json>(row, "fp16"))};
    if (!device.fp32) {
        device.warnings.push_back(msg("It could not be measured. The framework said: %1")
                                      .with(fields["fp32"]["problem"].text()));
    }
    for (const auto& [precision, speed] :
         {std::pair("FP32", device.fp32), std::pair("FP16", device.fp16)}) {
        if (speed && speed->side < side) {
            device.notes.push_back(
                msg("%1 was timed at %2 × %2, since the full size would take too long.")
                    .with(QString(precision), speed->side));
        }
    }
    judgeMixedPrecision(device, fields["mixed_precision"]);
    return device;
}

Json roundedOrNull(std::optional<double> figure) {
    return figure ? Json(std::round(*figure * 100) / 100) : Json();
}

Json speedJson(const std::optional<ProductSpeed>& speed) {
    return speed ? Json{{"gflops", roundedOrNull(speed->gflops)}, {"size", speed->side}} : Json();
}

} // namespace

QString figureText(double figure) {
    return QString::number(figure, 'f', figure < 100 ? 1 : 0);
}

Message DeviceSpeed::summary() const {
    if (!fp32) {
        return msg("%1: no result.").with(name);
    }
    if (!fp16) {
        return msg("%1: %2 GFLOPS in FP32. FP16 is not available.")
            .with(name, figureText(fp32->gflops));
    }
    return msg("%1: %2 GFLOPS in FP32, and %3 in FP16.")
        .with(name, figureText(fp32->gflops), figureText(fp16->gflops));
}

Message Benchmark::headline() const {
    return msg("%1 %2 multiplied matrices of %3 × %3. One GFLOPS is a billion operations a second.")
        .with(frameworkTitle, frameworkVersion, side);
}

Result<Benchmark> bench(const Workspace& workspace, const QString& nameOrPath,
                        const Supervision& supervision, qint64 side) {
    InstalledStack stack = TRY(findInstalledStack(workspace, nameOrPath, supervision.stop));
    const QString script = TRY(requireFileOf(stack, "bench.py"));
    stack.task.scripts.append(script);
    supervision.report(Activity{msg("Measuring the speed. This can take a minute.")});
    CardJudge judge(readGpus(supervision.stop).value_or(std::vector<GpuReading>()),
                    workspace.machine.isLaptop);
    const QStringList askingDriver{nativePath(QCoreApplication::applicationFilePath()),
                                   nvmlProbeCommand};
    const Json report = TRY(runOnStack(
        stack.environment, stack.task,
        {{"time_products.py", "check_fp16.py"}, {{"side", side}, {"ask_driver", askingDriver}}},
        supervision));

    Benchmark benchmark{stack.environment, stack.id, stack.frameworkTitle,
                        member<QString>(report, "version"), side};
    for (const Json& row : report["devices"]) {
        DeviceSpeed device = deviceSpeedIn(row, side);
        if (device.isGpu && device.fp32) {
            if (const auto& cpu = benchmark.devices.front().fp32) {
                device.speedUp = device.fp32->gflops / cpu->gflops;
                device.notes.insert(device.notes.begin(),
                                    msg("In FP32 it is %1 times as fast as the CPU.")
                                        .with(figureText(*device.speedUp)));
            }
            judge.judge(device, gpuReadingsIn(member<Json>(row["fp32"], "driver")));
        }
        benchmark.devices.push_back(std::move(device));
    }
    if (benchmark.devices.size() == 1 && !workspace.machine.gpus.empty()) {
        benchmark.warnings.push_back(cardUnusedWarning(workspace.machine));
        if (const auto problem = member<QString>(report, "gpu_problem"); !problem.isEmpty()) {
            benchmark.warnings.push_back(verbatim(problem));
        }
    }
    return benchmark;
}

Json benchmarkJson(const Benchmark& benchmark) {
    const QStringList verdicts{"unavailable", "correct", "wrong"};
    Json devices = Json::array();
    for (const DeviceSpeed& device : benchmark.devices) {
        devices.push_back(
            {{"name", device.name},
             {"gpu", device.isGpu},
             {"fp32", speedJson(device.fp32)},
             {"fp16", speedJson(device.fp16)},
             {"speed_up", roundedOrNull(device.speedUp)},
             {"mixed_precision", verdicts[static_cast<qsizetype>(device.mixedPrecision)]},
             {"peak_gflops", roundedOrNull(device.peakGflops)},
             {"far_below_class", device.isFarBelowClass ? Json(*device.isFarBelowClass) : Json()},
             {"slow_causes", device.slowCauses},
             {"notes", translated(device.notes)},
             {"warnings", translated(device.warnings)}});
    }
    return {{"environment", nativePath(benchmark.environment.folder)},
            {"stack", benchmark.stack},
            {"framework_version", benchmark.frameworkVersion},
            {"size", benchmark.side},
            {"devices", devices},
            {"warnings", translated(benchmark.warnings)}};
}

} // namespace gpuready
