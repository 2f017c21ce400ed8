// What the setup flow hands to its pages: the plan, and a way to edit an answer.
#pragma once

#include "core/install/prepare/setup.h"

namespace gpuready {

/// What the answers come to, as the pages show it.
struct Planned {
    Setup setup;
    std::optional<Error> obstacle; ///< The plan can be read, but not started.
    QString installedVersion;      ///< Of the framework, if the environment has it already.
};

/// A page's way to change one key of the answer file.
using EditAnswer = std::function<void(const QString& key, const Json& value)>;

} // namespace gpuready
