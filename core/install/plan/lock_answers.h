// Turns an export into answers.
#pragma once

#include "core/model/catalog/catalog.h"
#include "core/model/project/lock_file.h"

namespace gpuready {

/// Fills in what the answers leave open from an export: the stack, the Python and a pin for each
/// package that belongs on this system. The build is only preferred, since the card decides it.
/// Doing it twice changes nothing.
[[nodiscard]] Result<Answers> withLock(Answers answers, const LockFile& lock, OsFamily os,
                                       const Catalog& catalog);

} // namespace gpuready
