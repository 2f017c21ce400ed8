// Finds the scripts of the stack that an environment has.
#pragma once

#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"

namespace gpuready {

/// A stack from a --catalog file may come without some of its scripts.
[[nodiscard]] Result<QString> requireFileOf(const InstalledStack& stack, const QString& name);

/// A receipt knows nothing of a library, such as YOLO, that the user has since added with pip.
void followLibraryAddedLater(InstalledStack& stack, const Catalog& catalog);

} // namespace gpuready
