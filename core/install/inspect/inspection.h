// Works out which frameworks, releases and builds an environment holds, without importing any.
#pragma once

#include "core/install/plan/candidate.h"
#include "core/install/run/workspace.h"
#include "core/python/environment/environment.h"
#include "core/python/environment/receipt.h"

namespace gpuready {

/// A framework of the catalog, as its files show it.
struct InstalledFramework {
    QString id;
    QString stack; ///< The same as `id`, or a library on this framework that is installed too.
    QString title;
    QString package;
    Version version;
    QString buildTag; ///< "cu126" or "cpu", where one package has several builds.
    bool isCpuBuild = false;
    Version cuda;                   ///< Empty for a CPU build, and where it is not known.
    std::optional<Candidate> build; ///< Nothing for a build that the catalog does not have.
    QStringList pins;               ///< Of its release, whichever build it is.
    /// The installed packages that hold its code, where `package` is only a shell around them.
    QStringList innerPackages;
};

/// A framework as the environment's receipt has it. pip may have changed or removed it since.
struct RecordedFramework {
    QString id; ///< Empty for a framework from a --catalog file that was not given this time.
    QString stack;
    Version version;
    QString build;
    QString package;      ///< Empty if the lock has no package of a known framework.
    Version wheelVersion; ///< With its local tag.
    VerificationTask task;
    Json verification;
    bool isMeantForCpu = false;
};

/// What an environment's files say.
struct FileInspection {
    PythonEnvironment environment;
    QMap<QString, QString> metadata; ///< Package → the .dist-info that Python finds first.
    /// Those that it was set up for come first, and those that only help come last.
    std::vector<InstalledFramework> frameworks;
    std::optional<Receipt> receipt;
    std::vector<RecordedFramework> recorded; ///< Empty without a receipt.

    /// Null if it is not installed.
    [[nodiscard]] const InstalledFramework* findFramework(const QString& id) const;
    /// Null if the receipt does not have it.
    [[nodiscard]] const RecordedFramework* findRecorded(const QString& id) const;
    /// It has a framework, or was set up for one.
    [[nodiscard]] bool isForDeepLearning() const { return receipt || !frameworks.empty(); }
    [[nodiscard]] Version versionOf(const QString& package) const;
    [[nodiscard]] QString siteOf(const QString& package) const;
    /// "cu121" or "cpu", from the package's own files. Empty where they do not say.
    [[nodiscard]] QString buildTagOf(const QString& package) const;
    /// "cu121" or "cpu", from the catalog or else from the files. Empty where neither says.
    [[nodiscard]] QString buildNameOf(const InstalledFramework& framework) const;
    /// False for conda's base, a Python of the Store or of a Linux system, the lab's, and one
    /// whose frameworks lie outside it.
    [[nodiscard]] bool mayBeChanged() const;
};

/// The files, with what the interpreter says of itself and what the user wants of the environment.
struct Inspection : FileInspection {
    std::optional<PythonInstall> python; ///< Nothing if it does not run.
    std::vector<Message> whyNoPython;
    Version otherPython;           ///< What starts in its place, if that is of another version.
    bool wantsCard = false;        ///< The PC has one, and the user did not ask for the CPU.
    std::vector<Requirement> pins; ///< What the user has asked of it, as their file says now.

    [[nodiscard]] bool wantsCardFor(const InstalledFramework& framework) const;
    /// Known even where its Python does not run.
    [[nodiscard]] Version pythonVersion() const {
        return python ? python->version : environment.pythonVersion();
    }
};

/// Starts no program, so it sees only the environment's own site-packages.
[[nodiscard]] FileInspection inspectFiles(const PythonEnvironment& environment,
                                          const Catalog& catalog, OsFamily os);

/// Asks the interpreter where it imports from, and inspects the files there. Fails only if stopped.
[[nodiscard]] Result<Inspection> inspectEnvironment(const PythonEnvironment& environment,
                                                    const Workspace& workspace,
                                                    const std::stop_token& stop);

/// The part of inspectEnvironment that follows the interpreter's answer, or its failure to answer.
[[nodiscard]] Inspection inspectWithPython(const PythonEnvironment& environment,
                                           const Result<PythonInstall>& python,
                                           const Workspace& workspace);

} // namespace gpuready
