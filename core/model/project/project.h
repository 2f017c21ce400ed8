// What a project's files ask for, whatever their format.
#pragma once

#include "core/model/project/left_out.h"
#include "core/model/project/requirement.h"

#include <QDate>

namespace gpuready {

/// A third-party module that one of the project's entry scripts cannot start without.
struct ProjectImport {
    QString module;  ///< Top-level.
    QString script;  ///< Relative to the project's folder.
    QString package; ///< The one that is known to provide it, or empty.
};

/// A place for packages that the project's files name.
struct ProjectIndex {
    QString address;     ///< A URL; a folder is a file: URL.
    bool isFlat = false; ///< A page or folder of files, as --find-links takes.
};

struct Project {
    QString folder;
    QStringList filesRead; ///< Absolute: every file that the requirements and settings came from.

    /// Each once. A framework that only the code's imports name is among them, by its bare name.
    std::vector<Requirement> requirements;
    std::vector<Requirement> constraints; ///< They limit a version, but ask for nothing.
    std::vector<Requirement> overrides;   ///< They replace what other packages ask for.
    /// The framework's versions in the README, where the files name it without any. They bind
    /// nothing.
    std::vector<Requirement> hints;
    /// Names that are only taken to be the index's too, such as conda's. One that the index lacks,
    /// or lacks in that version, is left out.
    QStringList guessedNames;
    /// Set if the project is itself a package, and no line installs it. Its own dependencies are
    /// among the requirements.
    std::optional<Requirement> itself;

    std::vector<ProjectIndex> indexes;
    QStringList sourceOnly; ///< From --no-binary.
    QStringList wheelsOnly; ///< From --only-binary.
    bool allowsPrereleases = false;

    Specifier pythons;       ///< Those that it can run on.
    Version preferredPython; ///< The one that it was developed on.
    Version preferredCuda;
    bool asksForNvcc = false; ///< As conda's cudatoolkit-dev does.
    QDate date;               ///< From Git or the dates of its files. Invalid if they do not tell.

    std::vector<ProjectImport> imports;
    std::vector<LeftOut> leftOut;
    std::vector<Message> warnings;
};

/// Such a folder, like Downloads, holds the files of many people and projects.
[[nodiscard]] bool isGeneralFolder(const QString& folder);
/// The top of the project that the file belongs to.
[[nodiscard]] QString folderOfDependencyFile(const QString& path);

/// `path` is a folder, or one of its dependency files. None of the project's code is run.
[[nodiscard]] Result<Project> readProject(const QString& path);

} // namespace gpuready
