// Brings along an old environment's packages that no index has, such as one from Git.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct CopyPackagesStep {
    static constexpr StepTraits traits{.name = "copy-packages"};

    QString folder;
    QStringList metadata; ///< Their .dist-info folders in the old environment.

    [[nodiscard]] static CopyPackagesStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
