// Has Windows start this program again after a restart, to go on with the same answers.
#pragma once

#include "core/install/prepare/setup.h"

namespace gpuready {

/// The hidden command that Windows runs after a restart, followed by the home folder.
inline constexpr const char* resumeCommand = "resume";

/// Keeps a copy of this program and the answers, and has Windows run it after the restart: at
/// logon, or for a silent run at start-up. Environments that wait already go on waiting. Fails once
/// that has happened three times.
[[nodiscard]] Result<> arrangeToContinue(const std::vector<Setup>& setups, bool silent);
/// Those that other answers have chosen, and will make only after the restart.
[[nodiscard]] QStringList foldersReservedAgainst(const Answers& answers, const Home& home);

/// Takes that back for this environment. The continuation goes with the last of them.
void stopContinuing(const Home& home, const QString& environment);

struct WantedEnvironment {
    Answers answers;
    QString catalogFile;
};

struct Continuation {
    std::vector<WantedEnvironment> environments; ///< At least one.
    bool silent = false;
};

/// Makes `homeFolder` this process's home, and counts one try. Nothing if there is no run to
/// continue.
[[nodiscard]] Result<std::optional<Continuation>> takeContinuation(const QString& homeFolder);

} // namespace gpuready
