#pragma once

#include "core/install/resolve/resolve.h"

namespace gpuready {

/// The hidden command that Windows runs after a restart, followed by the home folder.
inline constexpr const char* resumeCommand = "resume";

/// Keeps a copy of this program and the answers, and has Windows run it after the restart: at
/// logon, or for a silent run at start-up. Fails once that has happened three times.
[[nodiscard]] Result<> arrangeToContinue(const Setup& setup, bool silent);
/// Takes that back, if it was arranged for this environment.
void stopContinuing(const Home& home, const QString& environment);

struct Continuation {
    Answers answers;
    QString catalogFile;
    bool silent = false;
};

/// Makes `homeFolder` this process's home, and counts one try. Nothing if there is no run to
/// continue.
[[nodiscard]] Result<std::optional<Continuation>> takeContinuation(const QString& homeFolder);

} // namespace gpuready
