// Puts files such as model weights where the answers want them.
#pragma once

#include "core/base/artifact.h"
#include "core/install/steps/step_kind.h"

#include <vector>

namespace gpuready {

struct DataFile {
    QString path;
    Artifact file;

    /// Reads it through.
    [[nodiscard]] bool isInPlace(const std::stop_token& stop) const;
};

struct DataFilesStep {
    static constexpr StepTraits traits{.name = "data-files", .weight = 1};

    QString folder; ///< The environment's. The files inside it go when it is removed.
    /// Each run finds them anew, so a journal does not keep them.
    std::vector<DataFile> missing;

    [[nodiscard]] static DataFilesStep fromJson(const Json& params);
    [[nodiscard]] Json toJson() const;
    [[nodiscard]] bool isDone(const Look& look) const;
    [[nodiscard]] Result<> apply(StepContext& context) const;
    [[nodiscard]] std::vector<Artifact> files() const;
};

} // namespace gpuready
