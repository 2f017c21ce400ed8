// Makes a lock of the packages that an environment has now.
#pragma once

#include "core/base/files/home.h"
#include "core/install/inspect/inspection.h"
#include "core/model/project/lock_file.h"

namespace gpuready {

/// What is installed now, from the environment's own files. Only a package whose files are those
/// of the receipt's wheel, in the cache, has a hash yet.
[[nodiscard]] LockFile lockOfInstalled(const Inspection& inspection,
                                       const InstalledFramework& framework, const Catalog& catalog,
                                       const Home& home);

/// The "Tag" lines of an installed wheel, such as "py3-none-any".
[[nodiscard]] QStringList wheelTagsOf(const QString& metadata);

/// Sets `onlyOn` for the packages that the other system could not install, or has no use for.
void markSystemBound(LockFile& lock, const Inspection& inspection);

} // namespace gpuready
