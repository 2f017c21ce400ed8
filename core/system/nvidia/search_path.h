// Works out which CUDA Toolkit PATH leads to, and the PATH that would lead to another.
#pragma once

#include "core/model/machine/machine.h"

#include <QStringList>

namespace gpuready {

/// The toolkit's folders that belong on PATH, as Windows writes them.
[[nodiscard]] QStringList pathFoldersOf(const QString& toolkit);
/// `path` with `folders` first and nowhere else. Every other entry keeps its place and spelling.
[[nodiscard]] QString withFoldersFirst(const QString& path, const QStringList& folders);
/// Adds it last to a variable such as PATH under that registry key, or takes it off. Every other
/// entry stays as it is written.
[[nodiscard]] Result<> setOnSearchPath(const char* key, const QString& variable,
                                       const QString& folder, bool isOn);
/// Whatever their letter case, slashes and quotes.
[[nodiscard]] bool isSameFolder(const QString& one, const QString& other);

/// The machine's PATH, then the user's, as a program started now would get them.
[[nodiscard]] QStringList foldersOnPath();
/// The PATH and CUDA_PATH of the machine already lead with this toolkit.
[[nodiscard]] bool leadsPath(const QString& toolkit);
/// The toolkit whose programs a new process finds on PATH; empty if there is none.
[[nodiscard]] QString activeToolkitFolder(const Machine& machine);

} // namespace gpuready
