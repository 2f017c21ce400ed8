// Has Windows start this program again after a restart, to go on with the same answers.
#pragma once

#include "core/install/prepare/setup.h"

namespace gpuready {

/// The hidden command that Windows runs after a restart, followed by the home folder.
inline constexpr const char* resumeCommand = "resume";

/// Keeps a copy of this program and the answers, and has Windows run it after the restart: at
/// logon, or for a silent run at start-up. Fails once that has happened three times.
[[nodiscard]] Result<> arrangeToContinue(const std::vector<Setup>& setups, bool silent);
/// Takes that back for this environment. The continuation goes with the last of them.
void stopContinuing(const Home& home, const QString& environment);

struct Continuation {
    std::vector<Answers> environments; ///< At least one.
    QString catalogFile;
    bool silent = false;
};

/// Makes `homeFolder` this process's home, and counts one try. Nothing if there is no run to
/// continue.
[[nodiscard]] Result<std::optional<Continuation>> takeContinuation(const QString& homeFolder);

} // namespace gpuready
