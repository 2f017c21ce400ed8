// What can be read from the folder of a venv, a conda environment or a plain Python.
#pragma once

#include "core/base/version.h"

#include <QMap>

#include <cstdint>

namespace gpuready {

/// What our mark holds while venv is at work. Otherwise it is empty.
inline constexpr const char* unfinishedVenvMark = "unfinished\n";

struct PythonEnvironment {
    /// Plain is a Python of its own, such as the system's or python.org's.
    enum class Kind : std::uint8_t { None, Venv, Conda, Plain };

    QString folder;
    Kind kind = Kind::None;
    QString interpreter; ///< Where it is, or will be.
    bool ours = false;

    /// Describes any folder, whether or not it exists.
    [[nodiscard]] static PythonEnvironment at(const QString& folder);

    /// The environment that this interpreter belongs to, or else that Python itself.
    [[nodiscard]] static PythonEnvironment ofInterpreter(const QString& interpreter);

    /// Where `folder` leads, if it is a link. venv refuses a link.
    [[nodiscard]] QString realFolder() const;
    /// Written first, so that a half-built environment is still known to be ours.
    [[nodiscard]] QString ownerMarkPath() const { return folder + "/.gpuready"; }
    /// Lists the packages being installed, for as long as they may be half there.
    [[nodiscard]] QString installingListPath() const { return folder + "/gpuready-installing.txt"; }
    [[nodiscard]] QStringList unfinishedPackages() const;
    /// As X.Y, without running it: a venv's Python may be gone.
    [[nodiscard]] Version pythonVersion() const;
    /// The folder of the Python that a venv was made from; empty for any other kind.
    [[nodiscard]] QString baseFolder() const;
    /// conda itself lives here, so a change could break every other environment.
    [[nodiscard]] bool isCondaBase() const;
    /// What activating it puts first on PATH.
    [[nodiscard]] QStringList programFolders() const;
    /// One for each version of Python that it has had.
    [[nodiscard]] QStringList siteFolders() const;
    /// That of its present Python. Empty until there is one.
    [[nodiscard]] QString sitePackages() const;
    /// Normalised name → its .dist-info or .egg-info.
    [[nodiscard]] QMap<QString, QString> metadataFolders() const;
    /// Normalised name → version, from the metadata folders. Nothing is run.
    [[nodiscard]] QMap<QString, QString> installedPackages() const;
};

/// Normalised name → .dist-info or .egg-info, for each whole package in that folder.
[[nodiscard]] QMap<QString, QString> metadataIn(const QString& sitePackages);
[[nodiscard]] QString versionOfMetadata(const QString& metadata);

} // namespace gpuready
