// Runs a user's long job and passes its output on.
#pragma once

#include "core/platform/console.h"
#include "core/platform/process.h"

#include <QStringDecoder>

#include <functional>
#include <memory>

namespace gpuready {

struct JobOutput {
    /// Both streams then arrive as Stream::Output, in the order in which they were written.
    bool merged = false;
    std::function<void(Stream, const QByteArray&)> take;
};

/// Runs a user's job, with our standard input and no time limit. A stop is passed on as Ctrl-C, and
/// the job may then take its time. Nothing that it started is left running. The outcome has no
/// output, and on Linux a crash's exit code is the signal.
[[nodiscard]] ProcessOutcome runJobProcess(const Command& command, const JobOutput& output,
                                           const std::stop_token& stop);

/// Like keepAwake, but also on Linux, where it asks systemd-inhibit if that is there.
[[nodiscard]] std::shared_ptr<void> keepAwakeForJob();

/// Passes another program's UTF-8 on: to a file or pipe byte for byte, to a console as text.
class OutputRelay {
public:
    explicit OutputRelay(Stream stream) : stream_(stream) {}
    void write(const QByteArray& bytes);

private:
    Stream stream_;
    QStringDecoder decoder_{QStringConverter::Utf8}; ///< Holds a character that arrives in two.
};

} // namespace gpuready
