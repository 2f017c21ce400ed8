#include "app/arguments/subcommands.h"

namespace gpuready {
namespace {

/// CLI::Range would let "nan" through.
CLI::Validator numberFrom(double least, double most) {
    const auto check = [=](const std::string& text) {
        bool isNumber = false;
        const double value = QString::fromStdString(text).toDouble(&isNumber);
        return isNumber && value >= least && value <= most
                   ? std::string()
                   : helpFor(msg("%1 is not a number from %2 to %3.")
                                 .with(QString::fromStdString(text), QString::number(least, 'g', 9),
                                       QString::number(most, 'g', 9)));
    };
    return {check, ""};
}

void addWatchCommand(CLI::App& app, CommandLine& line) {
    CLI::App& watch = *addCommand(app, line, "watch",
                                  msg("Shows each card's memory, load and temperature, live"));
    const auto add = [&](const char* name, const char* type, auto& target, double least,
                         double most, const Message& help) {
        watch.add_option(name, target, helpFor(help))
            ->type_name(type)
            ->check(numberFrom(least, most));
    };
    MeasureArguments& measure = line.measure;
    add("--interval", "SECONDS", measure.intervalSeconds, 0.1, 86'400,
        msg("The time between readings; usually 2"));
    add("--count", "N", measure.count, 1, 100'000'000,
        msg("Stops after so many readings, instead of at Ctrl-C"));
    add("--max-temperature", "DEGREES", measure.maxTemperature, 1, 150,
        msg("Sounds an alarm at this many °C; usually 85"));
    add("--max-memory", "PERCENT", measure.maxMemoryPercent, 1, 100,
        msg("Sounds an alarm when the memory is this full; usually 95"));
    addText(watch, "--csv", "FILE", line.csvFile, msg("Also writes it for a spreadsheet"));
    addOverwriteFlag(watch, line);
}

} // namespace

void addMeasureCommands(CLI::App& app, CommandLine& line) {
    CLI::App& bench =
        *addCommand(app, line, "bench", msg("Measures the speed of the CPU and of each card"));
    bench
        .add_option_function<int>(
            "--size", [&line](int size) { line.measure.size = size; },
            helpFor(msg("The side of the matrices; usually 4096")))
        ->type_name("N")
        ->check(numberFrom(16, 16'384));

    CLI::App& advise =
        *addCommand(app, line, "advise", msg("Suggests a batch size and other settings for YOLO"));
    CLI::Option* measured = addText(advise, "ENV", "", line.environment,
                                    msg("An environment to measure in; otherwise it estimates"));
    addTexts(advise, "--machine", "FILE", line.machineFiles,
             msg("Estimates for the PC that this profile describes"))
        ->expected(1)
        ->allow_extra_args(false)
        ->excludes(measured);

    addWatchCommand(app, line);

    CLI::App& example =
        *addCommand(app, line, "example", msg("Writes a short script that trains a small model"));
    addText(example, "-o,--output", "FILE", line.output, msg("Where to put it"));
    addOverwriteFlag(example, line);
    for (CLI::App* command : {&bench, &example}) {
        addText(*command, "ENV", "", line.environment, msg("The environment's folder"))->required();
    }
    for (CLI::App* command : {&bench, &advise, &example}) {
        addCatalogFlag(*command, line);
    }
}

} // namespace gpuready
