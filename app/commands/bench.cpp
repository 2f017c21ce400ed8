#include "core/toolbox/measure/bench.h"

#include "app/commands/measure_commands.h"

#include <algorithm>

namespace gpuready {

Result<> runBench(const CommandLine& line, Terminal& terminal) {
    // Measuring changes nothing, so it goes ahead without a log.
    std::ignore = terminal.startLog("bench");
    const Supervision supervision = terminal.supervision();
    const Benchmark benchmark =
        TRY(bench(TRY(openWorkspace(line.catalogFile, {}, supervision.stop)), line.environment,
                  supervision, line.measure.size.value_or(usualBenchSide)));
    QString text = paragraph({}, translated(benchmark.headline()));
    for (const DeviceSpeed& device : benchmark.devices) {
        text += translated(device.summary()) + '\n' + sentencesText("    ", device.notes) +
                sentencesText("  ! ", device.warnings);
    }
    text += sentencesText("! ", benchmark.warnings);

    const auto failed =
        std::ranges::find_if(benchmark.devices, [](const DeviceSpeed& it) { return !it.fp32; });
    if (failed != benchmark.devices.end()) {
        terminal.addToFailure(benchmarkJson(benchmark), text);
        return fail(Failure::Verification, error_code::cannotCompute,
                    msg("The test computation failed on %1.").with(failed->name),
                    msg("\"gpuready doctor --deep\" looks for the cause."));
    }
    Json json{{"status", "ok"}};
    json.update(benchmarkJson(benchmark));
    terminal.result(json, text);
    return {};
}

} // namespace gpuready
