// Installs the CUDA Toolkit for the whole PC, without its driver.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/install/steps/vendor_installer.h"

namespace gpuready {

struct ToolkitStep {
    static constexpr StepTraits traits{
        .name = "cuda", .isForMachine = true, .needsRightsToGoOn = true, .weight = 30};

    Version cuda;
    VendorInstaller installer;

    [[nodiscard]] static ToolkitStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
    [[nodiscard]] static Result<> undo(const Json& change, UndoContext& context);
};

} // namespace gpuready
