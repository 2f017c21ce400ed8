// Evaluates the marker of a requirement, such as `python_version < "3.11"`.
#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace gpuready {

/// Whether a requirement's marker (PEP 508) holds for 64-bit CPython of that version on this
/// system, with those `extras` asked for. Nothing if it cannot be read, or asks about anything
/// else.
[[nodiscard]] std::optional<bool> markerHolds(const QString& marker, const Version& python,
                                              const QStringList& extras = {});

} // namespace gpuready
