// How far each catalogued release lies from the versions that were asked for.
#pragma once

#include "core/install/plan/wanted.h"

namespace gpuready {

/// The releases of the request's framework on that system, nearest first; of two that are as near,
/// the newer. Distance is counted in minor versions, from the bounds of the framework's specifier
/// and then from those of its companions. A release is given as the newest patch that the request
/// allows, else the newest that it does not rule out with "!=".
[[nodiscard]] QList<Version> releasesNearestFirst(const WantedFramework& request, OsFamily os);

} // namespace gpuready
