#include "core/python/packages/installed_files.h"

#include "core/base/threads.h"
#include "core/platform/sha256.h"
#include "core/python/packages/shared_files.h"

#include <QFileInfo>

namespace gpuready {
namespace {

/// Most of PyTorch's and TensorFlow's files are C++ headers, which nothing opens when they run.
bool mattersToImports(const RecordedFile& file, const QString& metadata, const QString& site) {
    return !file.sha256.isEmpty() && file.path.startsWith(site) &&
           !file.path.startsWith(metadata) && !file.path.endsWith(".pyc") &&
           file.path.indexOf("/include/", site.size()) < 0;
}

} // namespace

ChangedFiles changedFilesOf(const QString& metadata) {
    const QString site = QFileInfo(metadata).path() + '/';
    const qint64 installedAt = QFileInfo(metadata + "/RECORD").lastModified().toMSecsSinceEpoch();
    const bool isCondas = isInstalledByConda(metadata);
    ChangedFiles changed;
    for (const RecordedFile& file : recordedFiles(metadata)) {
        if (!mattersToImports(file, metadata, site)) {
            continue;
        }
        const QFileInfo found(file.path);
        const bool hasOtherSize = file.size > 0 && found.size() != file.size;
        if (isCondas) {
            // conda's recipes strip, move and leave out files after RECORD is written.
            if (file.path.endsWith(".py") && (!found.exists() || hasOtherSize)) {
                changed.edited.append(file.path);
            }
        } else if (!found.exists() || (isNativeLibrary(file.path) && found.size() < file.size)) {
            changed.damaged.push_back(file);
        } else if (hasOtherSize || (found.lastModified().toMSecsSinceEpoch() > installedAt &&
                                    sha256OfFile(file.path) != file.sha256)) {
            changed.edited.append(file.path);
        }
    }
    return changed;
}

QMap<QString, ChangedFiles> changedFilesOf(const QStringList& packages,
                                           const QMap<QString, QString>& metadata) {
    std::vector<ChangedFiles> found(static_cast<std::size_t>(packages.size()));
    forEachInParallel(found.size(), 4, [&](std::size_t at) {
        found[at] = changedFilesOf(metadata.value(packages[static_cast<qsizetype>(at)]));
    });
    QMap<QString, ChangedFiles> byPackage;
    for (std::size_t at = 0; at < found.size(); ++at) {
        byPackage[packages[static_cast<qsizetype>(at)]] = found[at];
    }
    return byPackage;
}

QStringList damagedAmong(const QStringList& packages, const QMap<QString, QString>& metadata) {
    const auto changed = changedFilesOf(packages, metadata);
    QStringList damaged = packages;
    damaged.removeIf([&](const QString& it) { return changed[it].damaged.empty(); });
    return damaged;
}

} // namespace gpuready
