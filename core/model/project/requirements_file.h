// Reads a project's requirements.txt.
#pragma once

#include "core/base/error.h"
#include "core/model/project/requirement.h"

namespace gpuready {

struct RequirementsFile {
    std::vector<Requirement> requirements;
    std::vector<Message> warnings; ///< One for each line that was left out.
    QStringList includedFiles;
};

/// Reads a requirements.txt and those it includes. Options that choose an index are left out,
/// since the plan chooses the build; so are local paths and URLs.
[[nodiscard]] Result<RequirementsFile> readRequirementsFile(const QString& path);

} // namespace gpuready
