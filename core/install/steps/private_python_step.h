// Unpacks a Python into our own folder.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/python/environment/private_tool.h"

namespace gpuready {

struct PrivatePythonStep {
    static constexpr StepTraits traits{.name = "private-python"};

    PrivateTool python;

    [[nodiscard]] static PrivatePythonStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
};

} // namespace gpuready
