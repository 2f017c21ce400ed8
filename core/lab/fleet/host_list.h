// Reads the names of the PCs that a lab should have.
#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace gpuready {

/// `given` is a file of names, a table with a column of them, or the names with commas between.
[[nodiscard]] Result<QStringList> readHostList(const QString& given);

/// The same for "PC-07" and "pc-07.lab.example.org".
[[nodiscard]] QString hostKey(const QString& name);

} // namespace gpuready
