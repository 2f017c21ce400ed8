// The lock of an exported environment.
#pragma once

#include "core/base/os_family.h"
#include "core/model/answers/answers.h"

namespace gpuready {

inline constexpr const char* lockFileName = "gpuready-lock.json";

struct PinnedPackage {
    QString name;
    QString version;
    QString file;   ///< Empty where it is not known.
    QString sha256; ///< Of that file. Empty where it is not known.
    std::optional<OsFamily> onlyOn;
    bool partOfBuild = false; ///< One of the libraries that this build of the framework brings.

    [[nodiscard]] QString pin() const { return name + "==" + version; }
};

/// An installed package that no index could give again.
struct UnpinnedPackage {
    QString name;
    QString version;
    QString reason; ///< editable, git, local, address, conda or version.
    QString source; ///< What pip could be given, where that is no secret and no local path.

    [[nodiscard]] Message sentence() const;
};

/// What `env export` writes and the answer "lock" reads; docs/environments.md has the format.
struct LockFile {
    OsFamily os = OsFamily::Windows;
    Version python;
    bool isConda = false;
    QString stack;
    QString frameworkPackage;
    Version frameworkVersion;
    QString build; ///< Empty where it is not known.
    bool cudaInEnvironment = false;
    std::vector<PinnedPackage> packages;
    std::vector<UnpinnedPackage> notLocked;
    QStringList writtenBeside; ///< The SHA-256 of each other file of the export.

    [[nodiscard]] const PinnedPackage* find(const QString& name) const;
};

/// A lock, also as a browser renames a second copy, or a folder that has one and no code.
[[nodiscard]] bool isExport(const QString& path);
/// `path` is the file or its folder. Every failure is bad input.
[[nodiscard]] Result<LockFile> readLockFile(const QString& path);
[[nodiscard]] Json lockFileJson(const LockFile& lock);

} // namespace gpuready
