#include "core/toolbox/measure/bench.h"
#include "app/commands/command_list.h"
#include "app/result_text.h"
#include "core/install/run/workspace.h"

#include <algorithm>

namespace gpuready {
namespace {

struct BenchArguments : Arguments {
    QString environment;
    int size = usualBenchSide;
    QString catalogFile;

    void declare(Flags flags) override {
        addEnvironmentArgument(flags, environment);
        flags
            .addNumber("--size", "N", size, msg("The size of the square matrices; 4096 by default"))
            .numberFrom(16, 16'384);
        addCatalogFlag(flags, catalogFile);
    }
};

Result<> runBench(const BenchArguments& arguments, Terminal& terminal) {
    // Measuring changes nothing, so it goes ahead without a log.
    std::ignore = terminal.startLog("bench");
    const Supervision supervision = terminal.supervision();
    const Benchmark benchmark =
        TRY(bench(TRY(openWorkspace(arguments.catalogFile, {}, supervision.stop)),
                  arguments.environment, supervision, arguments.size));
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

} // namespace

Subcommand benchSubcommand() {
    return makeSubcommand("bench", msg("Measures the speed of the CPU and of each card"), runBench);
}

} // namespace gpuready
