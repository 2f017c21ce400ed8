// Lets uv or pip see what a wheel needs without asking the wheel's host.
#pragma once

#include "core/install/resolve/resolving.h"

namespace gpuready {

/// A local wheel of the same name that has only the METADATA. Mirrors treat clients differently,
/// and uv can be given only one address, so the METADATA is read here, from whichever answers.
[[nodiscard]] Result<QUrl> stubOf(const Artifact& wheel, Resolving& resolving);

/// A folder with such a wheel for each installed package. `metadata` gives their .dist-info.
[[nodiscard]] Result<QUrl> stubsOfInstalled(const QMap<QString, QString>& metadata,
                                            Resolving& resolving);

} // namespace gpuready
