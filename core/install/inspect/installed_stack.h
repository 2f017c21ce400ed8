// Finds an environment by its name, and the stacks in it whose scripts can be run.
#pragma once

#include "core/install/inspect/inspection.h"
#include "core/install/run/outcome.h"

namespace gpuready {

/// `nameOrPath` is its folder, its interpreter, or the name of one in the default place.
[[nodiscard]] Result<PythonEnvironment> findEnvironment(const QString& nameOrPath,
                                                        const Home& home);

[[nodiscard]] Failed lostItsPython(const PythonEnvironment& environment,
                                   std::vector<Message> details = {});
[[nodiscard]] Failed noFrameworkIn(const PythonEnvironment& environment, const Catalog& catalog);

/// One stack in an environment, ours or not, with what it takes to run its scripts.
struct InstalledStack {
    PythonEnvironment environment;
    QString id;
    QString frameworkTitle;
    VerificationTask task;
    QString libraryAddedLater; ///< A stack on this framework that the receipt does not have.

    /// The file of that name beside its verify script, or else its framework's. Empty if none.
    [[nodiscard]] QString file(const QString& name) const;
};

/// One for each framework, with those of the receipt first. Fails if there is none.
[[nodiscard]] Result<std::vector<InstalledStack>> stacksIn(const FileInspection& files,
                                                           const Catalog& catalog);

/// The first of those, for a command that works on one framework.
[[nodiscard]] Result<InstalledStack> findInstalledStack(const Workspace& workspace,
                                                        const QString& nameOrPath,
                                                        const std::stop_token& stop = {});

/// For a PC that has a card, when nothing was computed on it.
[[nodiscard]] Message cardUnusedWarning(const Machine& machine);

} // namespace gpuready
