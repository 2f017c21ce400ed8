// Adapts an environment that has been moved to its new folder.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct NewFolderStep {
    static constexpr StepTraits traits{.name = "new-folder"};

    QString folder;

    [[nodiscard]] static NewFolderStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
