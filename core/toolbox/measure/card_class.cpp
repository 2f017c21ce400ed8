#include "core/toolbox/measure/card_class.h"

#include <algorithm>

namespace gpuready {
namespace {

/// No real product reaches the peak, and few cards hold their top clock, so the line is low.
constexpr double leastShareOfPeak = 0.25;
/// A smaller product cannot keep a large card's cores busy.
constexpr qint64 leastSideToJudge = 2048;
constexpr qint64 busyPercent = 25;

void addSlowCause(DeviceSpeed& device, const char* code, const Message& sentence) {
    device.slowCauses.append(code);
    device.warnings.push_back(sentence);
}

/// The causes that the driver states, and that slow any card.
void addCertainCauses(DeviceSpeed& device, const GpuReading& before, const GpuReading& during) {
    if (during.onBattery) {
        addSlowCause(device, "battery",
                     msg("The PC is on its battery. Plug it in, and measure again."));
    }
    if (before.loadPercent.value_or(0) >= busyPercent) {
        const QStringList jobs = before.jobs();
        addSlowCause(device, "other-process",
                     jobs.isEmpty()
                         ? msg("Another program, such as a game, kept the card %1% busy. Close "
                               "it, and measure again.")
                               .with(*before.loadPercent)
                         : msg("The card was already %1% busy with %2. Measure again when that "
                               "has finished.")
                               .with(*before.loadPercent, jobs.join(", ")));
    }
    if (during.slowedByHeat) {
        addSlowCause(device, "heat",
                     msg("The card slowed itself down to keep cool. Clear its fans and vents."));
    }
    if (during.slowedBySupply) {
        addSlowCause(device, "power-supply",
                     msg("The power supply is too weak for the card. Check the card's power "
                         "cables, or use the laptop's own charger."));
    }
}

/// A healthy card reaches its power limit too, so these count only when nothing else does.
void addLikelyCause(DeviceSpeed& device, const GpuReading& during, bool isLaptop) {
    const bool isClockLow = during.clockMhz && *during.clockMhz * 2 < *during.topClockMhz;
    if (during.atPowerLimit) {
        addSlowCause(device, "power-limit",
                     msg("The card is held back by its power limit. Choose the performance mode "
                         "in the power settings, or in the maker's own program."));
    } else if (isClockLow) {
        addSlowCause(device, "low-clock",
                     msg("The card ran at %1 of its %2 MHz. Undo any power-saving or clock "
                         "setting, and restart the computer.")
                         .with(*during.clockMhz, *during.topClockMhz));
    } else {
        addSlowCause(device, "unknown",
                     isLaptop ? msg("The driver gives no reason. Plug the laptop in, choose its "
                                    "performance mode, and measure again.")
                              : msg("The driver gives no reason. Close other programs, restart "
                                    "the computer, and measure again."));
    }
}

} // namespace

GpuReading CardJudge::earlier(const GpuReading& card) const {
    const auto found = std::ranges::find(before_, card.index, &GpuReading::index);
    return found == before_.end() ? GpuReading() : *found;
}

/// Finds the card that a framework has just used. It may number cards in another order than the
/// driver, or not name them, so this takes the busiest, and above all one that was idle before.
const GpuReading* CardJudge::claim(const QString& name, const std::vector<GpuReading>& during) {
    const bool isNamed = std::ranges::count(during, name, &GpuReading::name) > 0;
    const auto score = [this](const GpuReading& card) {
        return (2 * card.loadPercent.value_or(0)) - earlier(card).loadPercent.value_or(0);
    };
    const GpuReading* best = nullptr;
    for (const GpuReading& card : during) {
        if ((!isNamed || card.name == name) && !claimed_.contains(card.index) &&
            (best == nullptr || score(card) > score(*best))) {
            best = &card;
        }
    }
    if (best != nullptr) {
        claimed_.append(best->index);
    }
    return best;
}

void CardJudge::judge(DeviceSpeed& device, const std::vector<GpuReading>& during) {
    const GpuReading* found = claim(device.name, during);
    const GpuReading card = found == nullptr ? GpuReading() : *found;
    if (!card.name.isEmpty()) {
        device.name = card.name;
    }
    // Each core multiplies and adds once a tick.
    if (const qint64 peak = card.cores.value_or(0) * card.topClockMhz.value_or(0) * 2; peak > 0) {
        device.peakGflops = static_cast<double>(peak) / 1000;
    }
    if (!device.peakGflops) {
        device.notes.push_back(msg("The driver does not report this card's cores and clock, so its "
                                   "speed is not compared with the expected speed."));
    } else if (device.fp32->side < leastSideToJudge) {
        device.notes.push_back(
            msg("The matrices are too small to compare the card with its expected speed."));
    } else {
        const double share = device.fp32->gflops / *device.peakGflops;
        device.isFarBelowClass = share < leastShareOfPeak;
        const auto withFigures = [&](const Message& verdict) {
            return verdict.with(qRound64(share * 100), figureText(*device.peakGflops), *card.cores);
        };
        if (*device.isFarBelowClass) {
            device.warnings.push_back(
                withFigures(msg("That is far below the expected speed: %1% of the %2 GFLOPS that "
                                "its %3 cores could reach in theory.")));
        } else {
            device.notes.push_back(
                withFigures(msg("That is normal for this card: %1% of the %2 GFLOPS that its %3 "
                                "cores could reach in theory.")));
        }
    }
    if (found != nullptr) {
        addCertainCauses(device, earlier(card), card);
    }
    if (device.isFarBelowClass.value_or(false) && device.slowCauses.isEmpty()) {
        addLikelyCause(device, card, isLaptop_);
    }
}

} // namespace gpuready
