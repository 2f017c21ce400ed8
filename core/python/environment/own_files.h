// The record of what GPU Ready, venv and conda put into a folder beside the packages.
#pragma once

#include "core/journal/journal.h"

#include <QFileInfo>
#include <QMap>

// A file that is not as this record or a package's says is the user's.

namespace gpuready {

/// A file's SHA-256, a link's target, or "folder". Empty if it cannot be read.
[[nodiscard]] QString contentsIdOf(const QFileInfo& entry);
/// A symbolic link or a junction.
[[nodiscard]] bool isLink(const QFileInfo& entry);
/// Hidden ones and broken links too.
[[nodiscard]] QFileInfoList entriesIn(const QString& folder, const QStringList& names = {});

struct FileToWrite {
    QString path;
    QByteArray contents;
};

struct OwnFiles {
    QString folder;
    QMap<QString, QString> contentsIds; ///< By relative path.
    /// By name: the lines that GPU Ready last wanted in a file that the user may add to.
    QMap<QString, QString> settings;
    QStringList formerFolders; ///< Where the environment was before it was moved.

    /// An empty record if the folder has none.
    [[nodiscard]] static OwnFiles in(const QString& folder);
    [[nodiscard]] QString recordPath() const { return folder + "/gpuready-files.json"; }

    /// Notes it as it is now, if it is there.
    void add(const QString& path);
    void add(const FileToWrite& file);
    /// All that is in `root` now, as if that were this record's folder.
    void addTree(const QString& root);
    [[nodiscard]] bool has(const QString& path) const;
    /// It is there, and as it was noted.
    [[nodiscard]] bool proves(const QString& path) const;

    [[nodiscard]] FileToWrite record() const;
    /// Without a journal, for a folder that is removed whole if its run is undone.
    [[nodiscard]] Result<> save() const;
};

/// Writes small files into an environment, and notes them as ours. Gives the places to which it
/// has copied those that the user had edited.
[[nodiscard]] Result<QStringList> changeOwnFiles(Journal& journal, OwnFiles own,
                                                 const std::vector<FileToWrite>& files);

/// A name beside `path` that nothing has, for a version of it that must make way.
[[nodiscard]] QString freeNameBeside(const QString& path);

} // namespace gpuready
