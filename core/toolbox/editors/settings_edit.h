// Changes one setting in VS Code's settings file, and nothing else in it.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// A VS Code settings file (JSON with comments and trailing commas) with one text setting set.
/// Every other byte stays as it is. `source` names the file in the error for a broken one.
[[nodiscard]] Result<QByteArray> withSetting(const QByteArray& file, const QString& key,
                                             const QString& value, const QString& source);

} // namespace gpuready
