// Makes an environment's Python search PYTHONPATH after its own packages.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct PythonPathLastStep {
    static constexpr StepTraits traits{.name = "python-path-last"};

    QString folder;

    [[nodiscard]] static PythonPathLastStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
};

} // namespace gpuready
