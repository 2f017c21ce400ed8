// Downloads and checks one file for the user, outside the cache.
#pragma once

#include "core/base/artifact.h"
#include "core/base/error.h"
#include "core/base/events.h"

namespace gpuready {

/// Downloads one file to a place of the user's choosing. False if it was already there. A file of
/// that name with other contents is replaced only with `overwrite`, and once the new one is whole
/// and checked.
[[nodiscard]] Result<bool> fetchFile(const Artifact& artifact, const QString& output,
                                     bool overwrite, const Supervision& supervision);

} // namespace gpuready
