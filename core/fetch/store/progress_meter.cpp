#include "core/fetch/store/progress_meter.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr std::chrono::milliseconds reportInterval(200);
constexpr std::chrono::seconds rateWindow(10);

} // namespace

void ProgressMeter::expect(const QString& file, std::optional<qint64> size) {
    const std::scoped_lock lock(mutex_);
    files_[file] = {.size = size};
}

std::optional<TransferProgress> ProgressMeter::update(const QString& file, qint64 done,
                                                      std::optional<qint64> size,
                                                      Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    FileProgress& progress = files_[file];
    received_ += std::max<qint64>(0, done - progress.done.value_or(done));
    progress = {done, size};
    // A file's end is reported by finish().
    if (done == size || (!samples_.empty() && now - samples_.back().first < reportInterval)) {
        return std::nullopt;
    }
    samples_.emplace_back(now, received_);
    while (samples_.size() > 2 && now - samples_.front().first > rateWindow) {
        samples_.pop_front();
    }
    return sum();
}

std::optional<TransferProgress> ProgressMeter::finish(const QString& file) {
    const std::scoped_lock lock(mutex_);
    FileProgress& progress = files_[file];
    progress.finished = true;
    if (!progress.done || !progress.size) {
        progress.size = progress.done.value_or(0);
    }
    if (!std::ranges::all_of(files_, &FileProgress::finished)) {
        return std::nullopt;
    }
    const TransferProgress last = sum();
    files_.clear();
    samples_.clear();
    return last.doneBytes > 0 ? std::optional(last) : std::nullopt;
}

TransferProgress ProgressMeter::sum() const {
    TransferProgress all{.totalBytes = 0};
    for (const FileProgress& file : files_) {
        all.doneBytes += file.done.value_or(0);
        if (all.totalBytes && file.size) {
            *all.totalBytes += *file.size;
        } else {
            all.totalBytes.reset();
        }
    }
    if (samples_.size() >= 2) {
        const auto span = std::chrono::duration_cast<std::chrono::milliseconds>(
            samples_.back().first - samples_.front().first);
        all.bytesPerSecond =
            (samples_.back().second - samples_.front().second) * 1000 / span.count();
    }
    if (all.totalBytes && all.bytesPerSecond > 0) {
        all.timeLeft = std::chrono::seconds((*all.totalBytes - all.doneBytes) / all.bytesPerSecond);
    }
    return all;
}

} // namespace gpuready
