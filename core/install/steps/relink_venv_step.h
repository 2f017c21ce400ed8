// Gives a venv another Python of the same version. Its packages and scripts stay.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct RelinkVenvStep {
    static constexpr StepTraits traits{.name = "relink-venv"};

    QString folder;
    QString interpreter;

    [[nodiscard]] static RelinkVenvStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
