// The headings and cells that every format of the fleet's table shares.
#pragma once

#include "core/base/text/cells.h"
#include "core/lab/fleet/fleet_table.h"

#include <array>

namespace gpuready {

inline constexpr std::array fleetStatuses{statusOk,         statusFailed,  statusRestartNeeded,
                                          statusUnreadable, statusMissing, statusRemoved};

/// Whether cells are translated and tidied, or stay as the files have them.
enum class Audience : std::uint8_t { People, Scripts };

[[nodiscard]] QStringList fleetHeadings(Audience audience);
/// One under each heading, each a plainLine. For people the last says what is wrong.
[[nodiscard]] QStringList fleetCells(const FleetRow& row, Audience audience);
[[nodiscard]] QString statusLabel(const QString& status);

} // namespace gpuready
