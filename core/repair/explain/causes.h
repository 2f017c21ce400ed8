// The summary and fix of each known cause of trouble.
#pragma once

#include "core/repair/explain/finding.h"

namespace gpuready {

/// With the summary and fix that resources/repair/causes.json has for `cause`.
[[nodiscard]] Finding findingOf(const QString& cause, std::vector<Message> evidence);

[[nodiscard]] QStringList causeIds();

} // namespace gpuready
