// The step of a stage that has no work to do. Its title says why.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct NothingStep {
    static constexpr StepTraits traits{.name = "nothing", .weight = 0};

    [[nodiscard]] static NothingStep fromJson(const Json& /*params*/) { return {}; }
    [[nodiscard]] static Json toJson() { return {}; }
    [[nodiscard]] static bool isDone(const Look& /*look*/) { return true; }
    [[nodiscard]] static Result<> apply(StepContext& /*context*/) { return {}; }
};

} // namespace gpuready
