// What `install --silent` does. It prints nothing but a failure, or the JSON if that is asked for.
#pragma once

#include "app/parser/answer_flags.h"
#include "app/terminal.h"
#include "core/install/run/continuation.h"

namespace gpuready {

[[nodiscard]] Result<> installSilently(const std::vector<WantedEnvironment>& wanted,
                                       Terminal& terminal);

/// For bad answers. They are logged, since nobody may see standard error, and leave a result, so
/// that the PC's earlier ones do not stand.
[[nodiscard]] Failed refuseSilently(const AnswerFlags& given, const Error& error,
                                    Terminal& terminal);

} // namespace gpuready
