// Finds the files that the user has already downloaded.
#pragma once

#include <QMap>
#include <QStringList>

namespace gpuready {

/// Name → path for the files and folders in `from`, with the marks that browsers put in names
/// removed.
[[nodiscard]] QMap<QString, QString> userFilesIn(const QStringList& from);
/// The names in the Downloads folder that look like a wheel or one of NVIDIA's files.
[[nodiscard]] QStringList promisingDownloads();

} // namespace gpuready
