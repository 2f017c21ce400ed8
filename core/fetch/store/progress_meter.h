// Adds up the progress of files that download side by side.
#pragma once

#include "core/base/events.h"

#include <QHash>

#include <deque>
#include <mutex>

namespace gpuready {

/// Adds up files that download side by side into one amount, rate and time left. Thread-safe.
class ProgressMeter {
public:
    using Clock = std::chrono::steady_clock;

    void expect(const QString& file, std::optional<qint64> size);
    /// Gives a report a few times a second, and nothing in between.
    std::optional<TransferProgress> update(const QString& file, qint64 done,
                                           std::optional<qint64> size,
                                           Clock::time_point now = Clock::now());
    /// Gives a last report when no file is left, and starts afresh.
    std::optional<TransferProgress> finish(const QString& file);

private:
    struct FileProgress {
        std::optional<qint64> done;
        std::optional<qint64> size;
        bool finished = false;
    };
    [[nodiscard]] TransferProgress sum() const;

    std::mutex mutex_;
    QHash<QString, FileProgress> files_;
    qint64 received_ = 0; ///< Without what earlier runs had fetched.
    std::deque<std::pair<Clock::time_point, qint64>> samples_;
};

} // namespace gpuready
