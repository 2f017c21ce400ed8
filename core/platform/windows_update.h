// Lists and hides the driver updates that Windows Update offers.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace gpuready {

struct DriverUpdate {
    QString id;
    int revision = 0;
    QString title;
    QString driverClass;
    QString provider;
    QString hardwareId;
    bool hidden = false;
};

/// The driver updates that Windows Update offers this PC, hidden or not. Where `hide` gives a
/// value, the update is hidden or shown first, which needs administrator rights. Without `online`,
/// the last search's results are used. It can block for many minutes, so only a child process
/// calls it. A refusal by policy has the code `updatesManaged`.
[[nodiscard]] Result<std::vector<DriverUpdate>>
visitDriverUpdates(bool online,
                   const std::function<std::optional<bool>(const DriverUpdate&)>& hide);

/// An organisation's server or device management decides on this PC's updates.
[[nodiscard]] bool updatesAreManaged();

[[nodiscard]] inline Failed updatesManaged() {
    return fail(
        Failure::Step, error_code::updatesManaged,
        msg("An organisation manages this PC's updates, so Windows Update is left as it is."),
        msg("Ask its administrator to hold back NVIDIA display drivers."));
}

} // namespace gpuready
