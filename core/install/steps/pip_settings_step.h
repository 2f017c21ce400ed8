// Writes the settings and constraints that keep a later pip from replacing the build.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct PipSettingsStep {
    static constexpr StepTraits traits{.name = "pip-settings"};

    QString folder;
    QString index; ///< Empty for the one that pip uses anyway.
    QStringList constraints;

    [[nodiscard]] static PipSettingsStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
