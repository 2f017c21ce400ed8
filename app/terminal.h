// Prints a command's result, progress and failure, and asks its questions.
#pragma once

#include "core/base/error.h"
#include "core/base/events.h"
#include "core/base/json/json.h"
#include "core/base/text/columns.h"

#include <QElapsedTimer>

#include <mutex>

namespace gpuready {

/// Results go to standard output, as text or as one JSON document; all else to standard error.
class Terminal {
public:
    explicit Terminal(bool json) : json_(json) {}

    /// Prints whichever form was asked for. Call it once.
    void result(Json json, const QString& text);
    /// A result that comes bit by bit. Under --json it is only progress.
    void live(const QString& text) const;
    void failure(const Error& error);
    /// Adds what was done so far to the JSON of the failure that follows.
    void addToFailure(Json fields) { failureFields_ = std::move(fields); }
    /// For a failure that is itself the answer: its text goes to standard output too.
    void addToFailure(Json fields, const QString& text);
    /// Safe from any thread.
    void progress(const Event& event);
    void note(const QString& text);
    /// Nothing when there is nobody to ask. `usual` is what Enter alone means.
    [[nodiscard]] std::optional<bool> confirm(const Message& question, bool usual = true);
    /// Fails unless the user says to go ahead.
    [[nodiscard]] Result<> requireConsent();

    [[nodiscard]] bool printsJson() const { return json_; }
    /// Passes on the exit code of another program, which may be any at all.
    void exitWith(int code) { exitCode_ = code; }
    [[nodiscard]] std::optional<int> exitCode() const { return exitCode_; }

    /// For a window that Windows opened for us, and would close before the result is read.
    void holdOpen() { holdsOpen_ = true; }

    /// Reports to this terminal, and stops on Ctrl-C.
    [[nodiscard]] Supervision supervision();
    /// Starts the log, whose path results and failures then name.
    [[nodiscard]] Result<> startLog(const QString& command);
    [[nodiscard]] const QString& logPath() const { return logPath_; }

private:
    void showTransfer(const TransferProgress& transfer);

    bool json_;
    bool holdsOpen_ = false;
    std::optional<int> exitCode_;
    QString logPath_;
    QString failureText_;
    Json failureFields_ = Json::object();
    std::mutex mutex_;
    qsizetype transientWidth_ = 0;
    QElapsedTimer sinceTransferLine_;
};

} // namespace gpuready
