#pragma once

#include "core/install/run/outcome.h"
#include "core/install/run/workspace.h"

namespace gpuready {

/// `nameOrPath` is its folder, its interpreter, or the name of one in the default place.
[[nodiscard]] Result<PythonEnvironment> findEnvironment(const QString& nameOrPath,
                                                        const Home& home);

[[nodiscard]] Failed lostItsPython(const PythonEnvironment& environment,
                                   std::vector<Message> details = {});
[[nodiscard]] Failed noFrameworkIn(const PythonEnvironment& environment, const Catalog& catalog);

/// An environment, ours or not, with the stack that is in it.
struct InstalledStack {
    PythonEnvironment environment;
    QString id;
    QString frameworkTitle;
    VerificationTask task;

    /// The file of that name beside its verify script, or else its framework's. Empty if none.
    [[nodiscard]] QString file(const QString& name) const;
};

[[nodiscard]] Result<InstalledStack> findInstalledStack(const Workspace& workspace,
                                                        const QString& nameOrPath);

/// For a PC that has a card, when nothing was computed on it.
[[nodiscard]] Message cardUnusedWarning(const Machine& machine);

} // namespace gpuready
