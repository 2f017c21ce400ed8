// Which frameworks some answers ask for, in the catalog's terms.
#pragma once

#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"

namespace gpuready {

/// It points into the catalog.
struct WantedFramework {
    const Stack* stack = nullptr;
    const Stack* framework = nullptr; ///< The stack itself, or the one it extends.
    Specifier versions;               ///< Of the framework.
    Specifier askedVersions;          ///< The same, without the limits that a library sets.
    Version version;                  ///< Where one version or series was named.
    QMap<QString, Specifier> companions;
    QString build;          ///< From "pytorch==2.1.0+cu118": binding.
    QString preferredBuild; ///< From a requirements file, which was written for another PC.
    Version cuda;
    Version python;
};

struct Wanted {
    /// The stack that was named first, then the other frameworks among the packages.
    std::vector<WantedFramework> frameworks;
    QStringList requirements; ///< Beyond the frameworks' own.
    std::vector<Message> warnings;
};

/// The stack that the packages belong to, if any. A library wins over the framework it needs.
[[nodiscard]] QString stackNamedBy(const std::vector<Requirement>& packages,
                                   const Catalog& catalog);

[[nodiscard]] Result<Wanted> wantedBy(const Answers& answers, const Catalog& catalog);
/// The first of its frameworks.
[[nodiscard]] Result<WantedFramework> mainFrameworkOf(const Answers& answers,
                                                      const Catalog& catalog);

} // namespace gpuready
