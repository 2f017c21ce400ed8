#pragma once

#include "core/base/files/home.h"
#include "core/fetch/store/artifact_store.h"
#include "core/install/plan/step.h"
#include "core/journal/journal.h"
#include "core/python/environment/own_files.h"
#include "core/python/verify/verification.h"
#include "core/system/worker/admin_worker.h"

namespace gpuready {

struct StepContext {
    const Home& home;
    ArtifactStore& store;
    Journal& journal;
    AdminWorker& admin;
    const Supervision& supervision;
    Verification verification; ///< Left by the verify step.
};

/// Each function takes the step's `params`.
struct StepKind {
    /// Looks and changes nothing. A step that is done is skipped, which is how a run continues.
    bool (*isDone)(const Json&, StepContext&) = nullptr;
    /// Safe to repeat after a kill at any point.
    Result<> (*apply)(const Json&, StepContext&) = nullptr;
    /// What apply will ask the store for, so that it can be fetched ahead.
    std::vector<Artifact> (*files)(const Json&) = [](const Json&) {
        return std::vector<Artifact>();
    };
    /// False where it may well change nothing, and records what it does change itself.
    bool changesThings = true;
};

/// Has the elevated worker take a step, and notes in the journal that undoing must ask it too.
[[nodiscard]] Result<Json> asAdministrator(const char* kind, const Json& request,
                                           StepContext& context);
/// Runs the "installer" in `params` through the worker, and gives its exit code.
[[nodiscard]] Result<qint64> runInstallerOf(const char* kind, const Json& params,
                                            const Version& replaced, StepContext& context);
/// Those of `keys` that are not null in `params`.
[[nodiscard]] std::vector<Artifact> artifactsIn(const Json& params,
                                                std::initializer_list<const char*> keys);
/// Turns a failure into warnings, unless `params` has "required".
[[nodiscard]] Result<> asOptional(const Result<>& outcome, const Json& params,
                                  StepContext& context);
/// A run cannot go on without these steps, nor these steps without administrator rights.
[[nodiscard]] inline bool needsRightsToGoOn(const Step& step) {
    return step.kind == step_kind::driver || step.kind == step_kind::cuda ||
           step.kind == step_kind::cudnn;
}
[[nodiscard]] Failed restartNeeded();
/// Writes small files of ours into an environment, and tells where an edited one was kept.
[[nodiscard]] Result<> writeOwnFiles(const PythonEnvironment& environment,
                                     const std::vector<FileToWrite>& files, StepContext& context);

/// An empty version is "not installed".
struct PackageChange {
    QString name;
    QString from;
    QString to;
    QStringList neededBy; ///< Installed packages that stay, and depend on the one that is there.
    QStringList breaks;   ///< Those of them that do not accept the new version.

    /// Nothing for a package that is only added, or installed again as it was.
    [[nodiscard]] std::vector<Message> sentences() const;
};
/// What a "packages" step would do to its environment as that is now.
[[nodiscard]] std::vector<PackageChange> packageChangesOf(const Json& params);

/// Null for a kind that only a later version knows.
[[nodiscard]] const StepKind* findStepKind(const QString& kind);

[[nodiscard]] StepKind driverKind();
[[nodiscard]] StepKind cudaKind();
[[nodiscard]] StepKind cudnnKind();
[[nodiscard]] StepKind cudaPathKind();
[[nodiscard]] StepKind cudnnCheckKind();
[[nodiscard]] StepKind hideUpdatesKind();
[[nodiscard]] StepKind excludeDriversKind();
[[nodiscard]] StepKind visualCppKind();
[[nodiscard]] StepKind privatePythonKind();
[[nodiscard]] StepKind venvKind();
[[nodiscard]] StepKind relinkVenvKind();
[[nodiscard]] StepKind newFolderKind();
[[nodiscard]] StepKind packagesKind();
[[nodiscard]] StepKind ownCopiesKind();
[[nodiscard]] StepKind copyPackagesKind();
[[nodiscard]] StepKind pythonPathLastKind();
[[nodiscard]] StepKind libraryFoldersKind();
[[nodiscard]] StepKind pipSettingsKind();
[[nodiscard]] StepKind tweakKind();

} // namespace gpuready
