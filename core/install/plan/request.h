#pragma once

#include "core/model/answers/answers.h"
#include "core/model/catalog/catalog.h"

namespace gpuready {

/// What the answers ask for, in the catalog's terms. It points into that catalog.
struct Request {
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
    QStringList requirements; ///< Beyond the framework's own.
    std::vector<Message> warnings;
};

/// The stack that the packages belong to, if any. A library wins over the framework it needs.
[[nodiscard]] QString stackNamedBy(const std::vector<Requirement>& packages,
                                   const Catalog& catalog);

[[nodiscard]] Result<Request> makeRequest(const Answers& answers, const Catalog& catalog);

} // namespace gpuready
