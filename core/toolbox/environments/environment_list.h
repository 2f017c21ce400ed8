// Lists the environments on this PC, each with its framework and its state.
#pragma once

#include "core/base/json/json.h"
#include "core/install/inspect/inspection.h"
#include "core/repair/explain/finding.h"

namespace gpuready {

struct ListedEnvironment {
    enum class State : std::uint8_t { Ready, Unfinished, Broken };

    PythonEnvironment environment;
    QString kind; ///< venv, conda, conda-base, store or system.
    State state = State::Ready;
    Version python;
    QString stack; ///< Empty, like the next three, where it has no framework.
    QString frameworkTitle;
    Version frameworkVersion;
    QString build;      ///< "cpu" or "cu126"; empty where its files do not say.
    QString verifiedOn; ///< "cuda" or "cpu"; empty unless this very build was verified.
    QStringList verifiedCards;
    std::vector<Finding> problems; ///< Why it is broken.
    QString name;
    bool isForEveryUser = false;
    QString base; ///< The environment that a personal one lies on.

    bool takesPackages = false;
    bool hasExample = false;
    bool hasTrainingAdvice = false;

    /// "PyTorch 2.14.1 (cu126)", or nothing.
    [[nodiscard]] QString frameworkText() const;
    /// What it was verified on, or what is wrong.
    [[nodiscard]] Message status() const;
    /// "venv | Python 3.12 | PyTorch 2.14.1 (cu126)", and what it was verified on or what is wrong.
    [[nodiscard]] QString summary() const;
};

[[nodiscard]] ListedEnvironment listedEnvironment(const PythonEnvironment& environment,
                                                  const Workspace& workspace,
                                                  const std::stop_token& stop);

/// Of the whole folder, or only of the packages where other programs share the folder. Files that
/// environments share count in each.
[[nodiscard]] qint64 bytesOfEnvironment(const PythonEnvironment& environment,
                                        const std::stop_token& stop);

/// Ours first, then the user's own. It checks the contents of each.
[[nodiscard]] Result<std::vector<ListedEnvironment>> listEnvironments(const Workspace& workspace,
                                                                      const std::stop_token& stop);

/// As `env list --json` prints it.
[[nodiscard]] Json listedJson(const ListedEnvironment& listed);

} // namespace gpuready
