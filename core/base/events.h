// How long-running work reports its progress and learns that it should stop.
#pragma once

#include "core/base/text/message.h"

#include <chrono>
#include <functional>
#include <stop_token>
#include <variant>

namespace gpuready {

/// What is being done just now.
struct Activity {
    Message message;
};

struct Warning {
    Message message;
};

struct TransferProgress {
    qint64 doneBytes = 0;
    std::optional<qint64> totalBytes;
    qint64 bytesPerSecond = 0;
    std::optional<std::chrono::seconds> timeLeft;
};

/// "312 MB of 2.6 GB at 11 MB/s, 3 min left".
[[nodiscard]] Message transferMessage(const TransferProgress& transfer);

struct StepStarted {
    QString id;
    Message title;
};

struct StepFinished {
    QString id;
    bool changed = false;
};

using Event = std::variant<Activity, Warning, TransferProgress, StepStarted, StepFinished>;

/// How long-running work reports to a face and learns that it should stop.
struct Supervision {
    /// Called from any thread.
    std::function<void(const Event&)> report = [](const Event&) {};
    std::stop_token stop;
};

} // namespace gpuready
