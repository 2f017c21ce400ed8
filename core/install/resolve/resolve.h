#pragma once

#include "core/base/files/home.h"
#include "core/fetch/store/artifact_store.h"
#include "core/install/plan/plan.h"
#include "core/python/packages/lock.h"
#include "core/python/verify/verification.h"

namespace gpuready {

/// A plan with all that it was made from.
struct Setup {
    Home home;
    Catalog catalog;
    Machine machine;
    Answers answers;
    Plan plan;
    /// With a bundle: the plan's packages in it, or why it cannot be read. The catalog then has
    /// only the bundle's files.
    std::optional<Result<Lock>> bundled;
    bool hasWorkingPython = false; ///< The environment is there, and its own Python runs.
};

/// Gives the plan with every step's `params` filled in: addresses, hashes and sizes. It may name
/// another of the acceptable builds. Python and uv are put into our own folder on the way, since
/// resolving needs them; nothing else is changed.
[[nodiscard]] Result<Plan> resolvePlan(const Setup& setup, ArtifactStore& store,
                                       const Supervision& supervision);

/// Other packages that install into the framework's folder, and so would hide this build.
[[nodiscard]] QStringList conflictsOf(const Stack& framework, const Lock& lock);
[[nodiscard]] Json cudnnCheckParams(const Version& cuda, const Machine& machine);
[[nodiscard]] Json libraryFoldersParams(const Plan& plan, const Catalog& catalog);

/// Refuses a wheel that was named with --from but is for another Python, platform or card. Gives
/// the same reasons as warnings for the framework's wheels in a folder.
[[nodiscard]] Result<std::vector<Message>> checkUserWheels(const Setup& setup);

/// The framework's verify script, then the library's if the stack is one.
[[nodiscard]] Result<QStringList> verifyScriptsOf(const Stack& stack, const Catalog& catalog);
[[nodiscard]] Result<VerificationTask> verificationTaskOf(const Plan& plan, const Catalog& catalog);

} // namespace gpuready
