// Finds and reads DLLs on disk, ignoring letter case as Windows does.
#pragma once

#include "core/platform/pe/module.h"

#include <map>

namespace gpuready {

[[nodiscard]] QString dllNameOf(const QString& path);
[[nodiscard]] QString dllFolderOf(const QString& path);

/// The disk as Windows' loader sees it, where letter case does not count. Each folder is listed
/// once and each DLL is read once, when it is first asked for.
class DllFiles {
public:
    struct Contents {
        bool isReadable = false; ///< If not, nothing is known against it.
        std::optional<PeModule> tables;

        [[nodiscard]] bool isSound() const { return tables && !tables->isTruncated; }
    };

    /// The file's path as the disk spells it, or nothing.
    QString find(const QString& folder, const QString& name);
    QStringList copies(const QStringList& folders, const QString& name);
    /// What is there of "nvidia/*/bin" below `folder`, sorted.
    QStringList matching(const QString& folder, const QString& pattern);
    const Contents& contents(const QString& path);

private:
    /// Lower-case name → name.
    const QHash<QString, QString>& listing(const QString& folder);
    QStringList entriesMatching(const QString& folder, const QString& pattern);

    std::map<QString, QHash<QString, QString>> listings_;
    std::map<QString, Contents> contents_;
};

} // namespace gpuready
