// The file in which one PC reports how its last run ended.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"

namespace gpuready {

inline constexpr const char* statusOk = "ok";
inline constexpr const char* statusFailed = "failed";
inline constexpr const char* statusRestartNeeded = "restart-needed";
inline constexpr const char* statusRemoved = "removed";

/// A LeftOut, in the language of the PC that wrote it.
struct ReportedLeftOut {
    QString what;
    QString why;

    bool operator==(const ReportedLeftOut&) const = default;
};

/// What one PC's last run leaves in `result_dir`. What is not known is empty, and null in JSON.
struct RunResult {
    QString computer;
    QString finished; ///< ISO 8601, in UTC.
    QString writtenBy;
    QString status;
    QString errorCode;
    QString errorMessage;
    QString errorHint;
    QString answersSha256;
    QStringList gpus;
    QString driver;
    QString stack;
    QString frameworkVersion;
    QString pythonVersion;
    QString cuda;
    QString cudnn;
    QString verifiedOn;
    QString environment;
    QString log;
    std::vector<ReportedLeftOut> leftOut;
    QString name; ///< The answers', which may have none.
    QString answersFile;
    QString packages; ///< "numpy==2.1.0 torch==2.5.1+cu124", in the order of their names.

    /// The name, or else the folder's.
    [[nodiscard]] QString shownName() const {
        return name.isEmpty() ? QString(environment).replace('\\', '/').section('/', -1) : name;
    }

    /// It succeeded, but without something that was asked for.
    [[nodiscard]] bool isIncomplete() const { return status == statusOk && !leftOut.empty(); }
    bool operator==(const RunResult&) const = default;
};

[[nodiscard]] Json runResultJson(const RunResult& result);
/// Needs "format", "computer" and "status", and ignores the keys that it does not know.
[[nodiscard]] Result<RunResult> runResultFromJson(const Json& json);

/// "<computer>.json" for a PC's first environment, then "<computer>+2.json". It has %XX for
/// whatever some system forbids or hides in a file's name.
[[nodiscard]] QString resultFileName(const QString& computer, int slot = 1);
/// Makes the folder if need be. A reader sees the old result or the new one, never half.
[[nodiscard]] Result<> writeRunResult(const QString& folder, const RunResult& result, int slot = 1);
/// In any encoding that PowerShell or Notepad may have saved it in.
[[nodiscard]] Result<RunResult> readRunResult(const QString& path);

} // namespace gpuready
