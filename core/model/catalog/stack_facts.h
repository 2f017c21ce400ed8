// Finds the JSON files that lie beside each built-in stack's stack.json.
#pragma once

#include "core/base/json/json.h"

#include <map>

namespace gpuready {

/// A stack's folder in resources/stacks → its file of that name, for the stacks that have one.
[[nodiscard]] std::map<QString, Json> factsOfEachStack(const QString& fileName);

} // namespace gpuready
