// Keeps what a change of packages would destroy, in a folder laid out like the environment.
#pragma once

#include "core/base/error.h"
#include "core/python/environment/environment.h"

namespace gpuready {

/// The files that are in the way of these wheels, apart from those of the packages being
/// `replaced`. They are another package's, as with OpenCV's variants, or the user's.
[[nodiscard]] QStringList filesInTheWay(const PythonEnvironment& environment,
                                        const QStringList& wheels, const QStringList& replaced);

/// Keeps these packages' files and `otherFiles` in `backup`, and leaves them where they are. On one
/// drive that takes no room. Gives the relative paths of those that are not as they were installed.
[[nodiscard]] Result<QStringList> backUpPackages(const PythonEnvironment& environment,
                                                 const QStringList& packages,
                                                 const QStringList& otherFiles,
                                                 const QString& backup);
[[nodiscard]] bool backupIsWhole(const QString& backup);

/// Puts its files back, then drops it. A file of the user's that is in the way gets another name,
/// and those names are given. Safe to repeat.
[[nodiscard]] Result<QStringList> restorePackages(const PythonEnvironment& environment,
                                                  const QString& backup);

/// Removes what packages had installed. Gives the files that stay, because they are the user's.
[[nodiscard]] Result<QStringList> dropBackup(const QString& backup);

} // namespace gpuready
