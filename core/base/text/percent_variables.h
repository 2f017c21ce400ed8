// Expands the %VARIABLES% in a text.
#pragma once

#include <QString>

#include <functional>

namespace gpuready {

/// A name for which `lookUp` gives nothing stays as it is. Windows' ExpandEnvironmentStrings would
/// neither say which those were nor take values from the registry.
[[nodiscard]] QString withVariablesExpanded(const QString& text,
                                            const std::function<QString(const QString&)>& lookUp);

} // namespace gpuready
