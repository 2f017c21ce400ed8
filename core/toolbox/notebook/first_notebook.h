// Writes the notebook that someone sees first.
#pragma once

#include "core/install/inspect/installed_stack.h"

namespace gpuready {

/// A cell that computes on the card, then the stack's first training run if it has one. `stack` is
/// nothing for an environment with no framework.
[[nodiscard]] QByteArray firstNotebook(const std::optional<InstalledStack>& stack);

} // namespace gpuready
