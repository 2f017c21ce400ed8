// Installs NVIDIA's display driver, and stops the run if that needs a restart.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/install/steps/vendor_installer.h"

namespace gpuready {

struct DriverStep {
    static constexpr StepTraits traits{
        .name = "driver", .isForMachine = true, .needsRightsToGoOn = true, .weight = 18};

    VendorInstaller installer;
    Version minimum;
    bool exactly = false;          ///< Only the installer's own version will do.
    std::optional<int> lastBranch; ///< The newest that every card still works with.
    bool clean = false;

    [[nodiscard]] static DriverStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
    [[nodiscard]] static Result<> undo(const Json& change, UndoContext& context);
};

[[nodiscard]] Failed restartNeeded();

} // namespace gpuready
