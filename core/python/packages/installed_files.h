// Finds the files of installed packages that are damaged or edited.
#pragma once

#include "core/python/packages/package_metadata.h"

#include <QDateTime>
#include <QMap>

#include <stop_token>

namespace gpuready {

/// The files of a package that are no longer as it installed them.
struct ChangedFiles {
    std::vector<RecordedFile> damaged; ///< Gone, or a native library that is cut short.
    QStringList edited;                ///< Only running it tells whether it still works.
};

/// Goes by names, sizes and dates, and hashes only a file that was written after the package.
[[nodiscard]] ChangedFiles changedFilesOf(const QString& metadata);
/// The same for several, side by side.
[[nodiscard]] QMap<QString, ChangedFiles> changedFilesOf(const QStringList& packages,
                                                         const QMap<QString, QString>& metadata);
/// Those of `packages` that have a damaged file.
[[nodiscard]] QStringList damagedAmong(const QStringList& packages,
                                       const QMap<QString, QString>& metadata);

} // namespace gpuready
