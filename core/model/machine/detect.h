// Looks at this PC and describes it as a Machine.
#pragma once

#include "core/model/machine/machine.h"

#include <stop_token>

namespace gpuready {

/// Looks at this PC and changes nothing. `ownProgram` is started to ask the driver; free disk
/// space is measured at `folder`. Fails only when stopped. `forEveryUser` neither runs nor
/// lists a Python that some user could have altered.
[[nodiscard]] Result<Machine> detectMachine(const QString& ownProgram, const QString& folder,
                                            bool forEveryUser, const std::stop_token& stop);

/// As it is at this moment; empty if there is none.
[[nodiscard]] Version installedDriver(const QString& ownProgram, const std::stop_token& stop);

} // namespace gpuready
