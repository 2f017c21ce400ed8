// Saves a file so that a kill leaves the old one or the new one, never half.
#pragma once

#include "core/base/error.h"

#include <QFileDevice>
#include <QFileInfo>

#include <functional>

namespace gpuready {

/// A file that is being saved has this after its name, and perhaps more.
inline constexpr const char* unfinishedSuffix = ".gpuready-part";

/// Has `fill` write a new file, which then takes the place and the permissions of the old. `fill`
/// may be called again.
[[nodiscard]] Result<> saveWholeFile(const QString& path,
                                     const std::function<Result<>(QFileDevice&)>& fill);
/// Removes what a save of `path` left behind when it was killed.
void removeUnfinishedSaves(const QString& path);

/// Lets the same people open `fresh`, which is open and still empty, as can open `old`. Qt cannot
/// do that on Windows, so `platform` implements it for each system.
void copyPermissions(const QFileInfo& old, QFileDevice& fresh);

} // namespace gpuready
