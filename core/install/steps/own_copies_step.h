// Gives an environment its own copies of the editable files that it shares with others.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct OwnCopiesStep {
    static constexpr StepTraits traits{.name = "own-copies"};

    QString folder;

    [[nodiscard]] static OwnCopiesStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
