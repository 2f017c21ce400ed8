#include "core/toolbox/measure/watch.h"
#include "app/commands/command_list.h"
#include "core/base/files/files.h"
#include "core/platform/console.h"

namespace gpuready {
namespace {

struct WatchArguments : Arguments {
    double intervalSeconds = 2;
    int count = 0;
    int maxTemperature = usualWatchLimits.temperature;
    int maxMemoryPercent = usualWatchLimits.memoryPercent;
    QString csvFile;
    bool overwrite = false;

    void declare(Flags flags) override {
        flags
            .addNumber("--interval", "SECONDS", intervalSeconds,
                       msg("The time between readings; 2 by default"))
            .numberFrom(0.1, 86'400);
        flags
            .addNumber("--count", "N", count,
                       msg("Stops after this many readings, instead of at Ctrl-C"))
            .numberFrom(1, 100'000'000);
        flags
            .addNumber("--max-temperature", "DEGREES", maxTemperature,
                       msg("Sounds an alarm at this many °C; 85 by default"))
            .numberFrom(1, 150);
        flags
            .addNumber("--max-memory", "PERCENT", maxMemoryPercent,
                       msg("Sounds an alarm when the memory is this full; 95 by default"))
            .numberFrom(1, 100);
        addCsvFlag(flags, csvFile);
        addOverwriteFlag(flags, overwrite);
    }
};

QString readingText(std::optional<qint64> value, const char* unit = "") {
    return value ? QString::number(*value) + QString::fromUtf8(unit) : "-";
}

QString watchRow(const QStringList& cells) {
    const QList<qsizetype> widths{10, 5, 21, 7, 13, 8, 0};
    QString row;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        row += padded(cells[column] + ' ', widths[column]);
    }
    return row.trimmed() + '\n';
}

QString watchHeading(const WatchSample& sample) {
    QString text;
    for (const GpuReading& gpu : sample.gpus) {
        text += "GPU " + QString::number(gpu.index) + ": " + gpu.name + '\n';
    }
    return text +
           watchRow(translated(std::vector{msg("Time"), verbatim("GPU"), msg("Memory"), msg("Load"),
                                           msg("Temperature"), msg("Power"), msg("Processes")}));
}

/// Windows lists most open programs, so those that draw are only counted.
QString processesCell(const GpuReading& gpu) {
    QStringList parts;
    for (const ProcessReading& process : gpu.processes) {
        if (process.draws) {
            continue;
        }
        QString part = process.label();
        if (process.usedMib) {
            part += ' ' + readingText(process.usedMib, " MiB");
        }
        parts.append(part);
    }
    if (const qint64 others = std::ssize(gpu.processes) - parts.size(); others > 0) {
        parts.append(translated(msg("%1 with windows").with(others)));
    }
    return parts.join(", ");
}

QString sampleText(const WatchSample& sample) {
    QString text;
    for (const GpuReading& gpu : sample.gpus) {
        text += watchRow({sample.time.toString("HH:mm:ss"), QString::number(gpu.index),
                          readingText(gpu.usedMib) + " / " + readingText(gpu.memoryMib, " MiB"),
                          readingText(gpu.loadPercent, "%"), readingText(gpu.temperature, " °C"),
                          readingText(gpu.watts, " W"), processesCell(gpu)});
    }
    return text;
}

Result<> runWatch(const WatchArguments& arguments, Terminal& terminal) {
    const WatchRequest request{
        std::chrono::milliseconds(qRound64(arguments.intervalSeconds * 1000)),
        arguments.count,
        {arguments.maxTemperature, arguments.maxMemoryPercent},
        arguments.csvFile.isEmpty() ? QString() : absolutePath(arguments.csvFile),
        arguments.overwrite};
    WatchRecord record;
    bool isFirst = true;
    const auto show = [&](const WatchSample& sample) {
        if (std::exchange(isFirst, false)) {
            if (arguments.count == 0) {
                terminal.note(translated(msg("Press Ctrl-C to stop.")) + '\n');
            }
            terminal.live(watchHeading(sample));
        }
        terminal.live(sampleText(sample));
        for (const WatchAlert& alert : sample.alerts) {
            terminal.progress(Warning{alert.message});
            if (alert.code != alert_code::starved && isTerminal(Stream::Errors)) {
                terminal.note("\a"); // Rings the terminal's bell.
            }
        }
        record.add(sample);
    };
    if (auto watched = watchGpus(request, show, terminal.supervision()); !watched) {
        terminal.addToFailure(record.json());
        return watched;
    }
    Json json{{"status", "ok"}};
    json.update(record.json());
    terminal.result(json, {});
    return {};
}

} // namespace

Subcommand watchSubcommand() {
    return makeSubcommand("watch", msg("Shows each card's memory, load and temperature, live"),
                          runWatch);
}

} // namespace gpuready
