#include "wizard_pages/environments/watch_page.h"

#include <limits>

namespace gpuready {
namespace {

constexpr qsizetype samplesShown = 120;

/// What the driver does not report leaves a gap.
void addSample(QList<double>& values, std::optional<qint64> value) {
    values.append(value ? static_cast<double>(*value) : std::numeric_limits<double>::quiet_NaN());
    values = values.last(std::min(values.size(), samplesShown));
}

QString gibText(qint64 mib) {
    return QString::number(static_cast<double>(mib) / 1024, 'f', 1) + " GiB";
}

Message usersOf(const GpuReading& gpu) {
    const QStringList jobs = gpu.jobs();
    return jobs.isEmpty() ? msg("No program is computing on it.")
                          : msg("Computing on it: %1").with(jobs.join(", "));
}

} // namespace

WatchPage::WatchPage()
    : Page(msg("Watch the card")), back(addButton(msg("&Back"), "back")),
      alerts_(new Notice("alerts")) {
    setPrimary(back);
    addToBody(
        {makeLabel(msg("The last two minutes. Leave this page open while you train.")), alerts_});
}

WatchPage::CardCharts& WatchPage::chartsOf(const GpuReading& gpu) {
    if (!cards_.contains(gpu.index)) {
        const CardCharts charts{new Chart("memory", samplesShown, 8),
                                new Chart("load", samplesShown, 8),
                                makeLabel(QString(), Weight::Quiet)};
        addToBody({makeLabel(gpu.name, Weight::Strong), charts.memory, charts.load, charts.users});
        cards_.insert(gpu.index, charts);
    }
    return cards_[gpu.index];
}

void WatchPage::showSample(const WatchSample& sample) {
    for (const GpuReading& gpu : sample.gpus) {
        CardCharts& charts = chartsOf(gpu);
        addSample(charts.usedMib, gpu.usedMib);
        addSample(charts.loadPercent, gpu.loadPercent);
        const qint64 allMib = gpu.memoryMib.value_or(0);
        const Message memory =
            gpu.usedMib ? msg("Memory: %1 of %2").with(gibText(*gpu.usedMib), gibText(allMib))
                        : msg("The driver does not report its memory.");
        const Message load = gpu.loadPercent ? msg("Load: %1%").with(*gpu.loadPercent)
                                             : msg("The driver does not report its load.");
        charts.memory->showValues(translated(memory), charts.usedMib, static_cast<double>(allMib),
                                  gibText(allMib));
        charts.load->showValues(translated(load), charts.loadPercent, 100, "100%");
        charts.users->setText(translated(usersOf(gpu)));
    }
    for (const WatchAlert& alert : sample.alerts) {
        alerts_->say(sample.time.toString("HH:mm:ss  ") + translated(alert.message), Tone::Caution);
    }
}

void WatchPage::showError(const Error& error) {
    alerts_->sayFailure(error);
}

} // namespace gpuready
