// Finds the word that a typing mistake meant.
#pragma once

#include <QStringList>

namespace gpuready {

/// The known word that `typed` most likely meant.
[[nodiscard]] QString nearestWord(const QString& typed, const QStringList& known);

} // namespace gpuready
