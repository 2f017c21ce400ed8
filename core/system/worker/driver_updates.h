// Finds, hides and shows NVIDIA's drivers in Windows Update.
#pragma once

#include "core/journal/changes.h"
#include "core/platform/windows_update.h"

#include <stop_token>

namespace gpuready {

/// The hidden command under which both programs call answerUpdatesCommand().
inline constexpr const char* updatesCommand = "windows-update";

[[nodiscard]] bool isNvidiaDisplayUpdate(const DriverUpdate& update);
/// The NVIDIA display drivers that Windows Update offers, hidden or not. A child process asks.
[[nodiscard]] Result<std::vector<DriverUpdate>> offeredNvidiaDrivers(const std::stop_token& stop);
/// That child's work: "search", "recall" (no network), or "hide" or "unhide" and the updates' ids.
[[nodiscard]] Json answerUpdatesCommand(const QStringList& arguments);

/// The policy that keeps every maker's drivers out of Windows Update.
[[nodiscard]] bool allDriverUpdatesAreExcluded();

[[nodiscard]] Result<> revertUpdateChange(const Json& change, Reverted& report);

} // namespace gpuready
