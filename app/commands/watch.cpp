#include "core/toolbox/measure/watch.h"

#include "app/commands/measure_commands.h"
#include "core/base/files/files.h"
#include "core/platform/console.h"

namespace gpuready {
namespace {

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
        if (!process.draws) {
            parts.append(process.label() + (process.usedMib
                                                ? ' ' + readingText(process.usedMib, " MiB")
                                                : QString()));
        }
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

} // namespace

Result<> runWatch(const CommandLine& line, Terminal& terminal) {
    const MeasureArguments& flags = line.measure;
    const WatchRequest request{std::chrono::milliseconds(qRound64(flags.intervalSeconds * 1000)),
                               flags.count,
                               {flags.maxTemperature, flags.maxMemoryPercent},
                               line.csvFile.isEmpty() ? QString() : absolutePath(line.csvFile),
                               line.overwrite};
    WatchRecord record;
    bool isFirst = true;
    const auto show = [&](const WatchSample& sample) {
        if (std::exchange(isFirst, false)) {
            terminal.note(flags.count == 0 ? translated(msg("Press Ctrl-C to stop.")) + '\n' : "");
            terminal.live(watchHeading(sample));
        }
        terminal.live(sampleText(sample));
        for (const WatchAlert& alert : sample.alerts) {
            terminal.progress(Warning{alert.message});
            terminal.note(alert.code != "starved" && isTerminal(Stream::Errors) ? "\a" : "");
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

} // namespace gpuready
