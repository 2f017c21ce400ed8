// Reads and switches Windows' power plan.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// A plan's id is its GUID, in lower case and without braces.
inline constexpr const char* balancedPlan = "381b4222-f694-41f0-9685-ff5bb260df2e";
inline constexpr const char* highPerformancePlan = "8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c";
inline constexpr const char* powerSaverPlan = "a1841308-3541-4fab-bc81-f71556f20b4a";

/// Empty if Windows does not say, and on Linux.
[[nodiscard]] QString activePowerPlan();
/// In Windows' own language.
[[nodiscard]] QString powerPlanName(const QString& id);
/// Such a PC allows only the Balanced plan and its copies.
[[nodiscard]] bool hasModernStandby();
/// Fails unless it then reads back as active.
[[nodiscard]] Result<> activatePowerPlan(const QString& id);

} // namespace gpuready
