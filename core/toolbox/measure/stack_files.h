// Finds the scripts of the stack that an environment has.
#pragma once

#include "core/base/files/files.h"
#include "core/install/inspect/installed_stack.h"

namespace gpuready {

/// A stack from a --catalog file may come without some of its scripts.
[[nodiscard]] Result<QString> requireFileOf(const InstalledStack& stack, const QString& name);

/// The stack whose example and advice suit the environment. That is its first, or a library on it,
/// such as YOLO, that the user has added with pip since. Nothing if it has no framework.
[[nodiscard]] std::optional<InstalledStack> stackOfScriptsIn(const FileInspection& files,
                                                             const Catalog& catalog);
/// The same, for an environment that a command names.
[[nodiscard]] Result<InstalledStack> findStackOfScripts(const Workspace& workspace,
                                                        const QString& nameOrPath,
                                                        const std::stop_token& stop = {});

} // namespace gpuready
