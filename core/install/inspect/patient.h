#pragma once

#include "core/install/plan/candidate.h"
#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/receipt.h"

namespace gpuready {

struct InstalledFramework {
    QString id;
    QString stack; ///< The same, or a library on it that is installed too.
    QString title;
    QString package;
    Version version;
    bool isCpuBuild = false;
    Version cuda;                   ///< Empty for a CPU build, and where it is not known.
    std::optional<Candidate> build; ///< Nothing for one that the catalog does not have.
    QStringList pins;               ///< Of its release, whichever build it is.
};

/// An environment, as far as it can be known without importing anything from it.
struct Patient {
    PythonEnvironment environment;
    std::optional<PythonInstall> python; ///< Nothing if it does not run.
    std::vector<Message> whyNoPython;
    Version otherPython;             ///< What starts in its place, if that is of another version.
    QMap<QString, QString> metadata; ///< Package → its .dist-info, wherever Python finds it first.
    std::vector<InstalledFramework> frameworks;
    bool wantsCard = false; ///< The PC has one, and the user did not ask for the CPU.
    std::optional<Receipt> receipt;
    std::vector<Requirement> pins; ///< What the user has asked of it, as their file says now.

    /// Also where its Python does not run.
    [[nodiscard]] Version pythonVersion() const {
        return python ? python->version : environment.pythonVersion();
    }
    [[nodiscard]] Version versionOf(const QString& package) const;
    [[nodiscard]] QString siteOf(const QString& package) const;
    /// "cu121" or "cpu", from the package's own files. Empty where they do not say.
    [[nodiscard]] QString buildTagOf(const QString& package) const;
    /// Not conda's base, a Python of the Store or of a Linux system, or one whose frameworks lie
    /// outside it.
    [[nodiscard]] bool mayBeChanged() const;
};

[[nodiscard]] Result<Patient> examine(const PythonEnvironment& environment,
                                      const Workspace& workspace, const std::stop_token& stop);

} // namespace gpuready
