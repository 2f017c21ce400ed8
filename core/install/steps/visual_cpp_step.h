// Installs Microsoft's Visual C++ runtime, without which no framework loads on Windows.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/install/steps/vendor_installer.h"

namespace gpuready {

struct VisualCppStep {
    static constexpr StepTraits traits{.name = "visual-cpp", .isForMachine = true};

    Version minimum;
    VendorInstaller installer;

    [[nodiscard]] static VisualCppStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
    [[nodiscard]] static Result<> undo(const Json& change, UndoContext& context);
};

} // namespace gpuready
