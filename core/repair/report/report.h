// Writes the report that a user sends when asking for help.
#pragma once

#include "core/repair/doctor/doctor.h"
#include "core/repair/explain/explain.h"

namespace gpuready {

/// What someone who is asked for help needs: this PC, the checkup, an error if there is one, and
/// the end of a log. Source lines are left out. Names, home folders and what looks secret are
/// masked.
[[nodiscard]] QString reportText(const Machine& machine, const Checkup& checkup,
                                 const ExplainedLog& error, const QString& logPath);

/// The newest log of a run that could change something. Empty if there is none.
[[nodiscard]] QString latestLogIn(const Home& home);
[[nodiscard]] Message reportSaved(const QString& path);
/// Replaces only an earlier report, unless it may `overwrite`.
[[nodiscard]] Result<> saveReport(const QString& path, const QString& text, bool overwrite);

} // namespace gpuready
