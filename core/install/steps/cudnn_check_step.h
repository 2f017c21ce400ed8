// Checks that the toolkit's cuDNN loads, and warns of copies that would win over it.
#pragma once

#include "core/install/steps/step_kind.h"
#include "core/model/machine/machine.h"

namespace gpuready {

struct CudnnCheckStep {
    static constexpr StepTraits traits{
        .name = "cudnn-check", .isForMachine = true, .alwaysChanges = false};

    Version cuda;
    QStringList condaFolders; ///< Those that an activated conda puts first.
    bool required = false;    ///< Otherwise a failure is only a warning.

    [[nodiscard]] static CudnnCheckStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] static bool isDone(const Look& look);
    [[nodiscard]] Result<> apply(StepContext& context) const;

    [[nodiscard]] static QStringList condaFoldersOf(const Machine& machine);
};

} // namespace gpuready
