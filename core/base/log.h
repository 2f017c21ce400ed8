// The log of one run, which holds no passwords.
#pragma once

#include "core/base/error.h"
#include "core/base/text/address.h"

namespace gpuready {

/// Starts this run's log in `folder` and gives the file's path. Gives nothing if it cannot be
/// written: a missing log is no reason to stop. A log ends with the hash of its text, and only old
/// logs that still match theirs are dropped.
QString startLog(const QString& folder, const QString& command);
/// The files in `folder` that are named as our logs are, newest first.
[[nodiscard]] QStringList logsIn(const QString& folder);

/// Safe from any thread. Passwords in URLs are left out.
void logLine(const QString& text);
void logError(const Error& error);
/// Without the passwords of addresses, or the secrets of a job's command after "--".
void logCommandLine(const QString& heading, const QStringList& arguments);

} // namespace gpuready
