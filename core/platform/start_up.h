// Registers programs that the system starts for this user, without administrator rights.
#pragma once

#include "core/base/error.h"

#include <optional>

// They are tasks of Task Scheduler, or user units of systemd.

namespace gpuready {

enum class StartsAt : std::uint8_t { Never, SignIn, Boot };

struct StartUpEntry {
    QString name; ///< ASCII letters, digits, "-" and "_".
    QString program;
    QStringList arguments;
};

[[nodiscard]] StartsAt whenItStarts(const QString& name);
/// The task's name, or the unit's file.
[[nodiscard]] QString startUpPlaceOf(const QString& name);
/// What the user should know of an entry that starts then, such as how to have it start earlier.
[[nodiscard]] std::vector<Message> startUpAdvice(StartsAt when);

/// Just so, and as early as this process could have it start.
[[nodiscard]] bool isRegistered(const StartUpEntry& entry);
/// Both are safe to repeat, and neither starts or stops anything.
[[nodiscard]] Result<> registerStartUp(const StartUpEntry& entry);
[[nodiscard]] Result<> unregisterStartUp(const QString& name);

/// Task Scheduler gives an administrator's boot task full rights, whatever its run level. If this
/// process has them, it runs its command line again without, and gives that run's exit code.
[[nodiscard]] Result<std::optional<int>> runAgainWithRightsOfUserOnly();

} // namespace gpuready
