// Makes an environment, with venv or with the user's conda.
#pragma once

#include "core/install/steps/step_kind.h"

namespace gpuready {

struct VenvStep {
    static constexpr StepTraits traits{.name = "venv"};

    QString folder;
    Version condaPython; ///< Set if conda is to make it.
    QString interpreter;
    bool bundledPip = false; ///< No pip is among the packages, so venv's own is installed.

    [[nodiscard]] static VenvStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] static Result<> undo(const Json& change, UndoContext& context);
};

} // namespace gpuready
