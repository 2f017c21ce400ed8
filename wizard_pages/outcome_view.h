// Shows what was proved and on which card, with its time beside the CPU's.
#pragma once

#include "core/install/run/outcome.h"
#include "wizard_pages/widgets.h"

namespace gpuready {

[[nodiscard]] QWidget* makeOutcomeView(const Outcome& outcome);

} // namespace gpuready
