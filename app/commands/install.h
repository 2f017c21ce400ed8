// The parts of `install` that `env rebuild` and `resume` share.
#pragma once

#include "app/parser/answer_flags.h"
#include "app/terminal.h"
#include "core/install/run/continuation.h"

namespace gpuready {

/// What --dry-run does.
[[nodiscard]] Result<> showInstallPreview(const AnswerFlags& given, Terminal& terminal);
/// Shows the plan, asks for consent unless `yes`, installs and prints the outcome.
[[nodiscard]] Result<> installInTerminal(const AnswerFlags& given, bool yes, Terminal& terminal);
/// Goes on after a restart, with no new question.
[[nodiscard]] Result<> continueInstall(const Continuation& continuation, Terminal& terminal);

} // namespace gpuready
