// How much memory the system will promise to programs.
#pragma once

#include <QtGlobal>

#include <optional>

namespace gpuready {

/// How much memory Windows will promise to all programs together: the RAM and the page files as
/// they are now. Nothing on a system that promises more than it has.
[[nodiscard]] std::optional<qint64> commitLimitMib();

} // namespace gpuready
