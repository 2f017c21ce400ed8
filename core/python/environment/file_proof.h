// Tells the files that a record proves to be ours from the user's.
#pragma once

#include "core/python/environment/environment.h"
#include "core/python/environment/own_files.h"
#include "core/python/packages/package_metadata.h"

#include <QHash>
#include <QSet>

namespace gpuready {

/// Gathers the hashes in the records of packages, conda and GPU Ready.
class FileProof {
public:
    /// `metadata` is a package's .dist-info folder.
    void addPackage(const QString& metadata);
    void addPackages(const QStringList& metadataFolders);
    void addCondaPackages(const PythonEnvironment& environment);
    void addOwnFiles(const OwnFiles& own);

    /// A record names that file, whatever it holds now.
    [[nodiscard]] bool lists(const QString& path) const;
    /// A record names that folder, or something in it.
    [[nodiscard]] bool listsFolder(const QString& path) const;
    /// It is as a record says, or is the bytecode of a module that one names.
    [[nodiscard]] bool covers(const QFileInfo& file) const;

private:
    void add(const QString& path, const QString& contentsId);
    void addFolder(QString path);

    QHash<QString, QStringList> contentsIds_;
    QSet<QString> folders_;
};

[[nodiscard]] bool isBytecode(const QFileInfo& file);

} // namespace gpuready
