// What an install will really do, known only once the mirrors have been asked.
#pragma once

#include "core/install/prepare/setup.h"
#include "core/install/run/needs.h"

namespace gpuready {

struct Preview {
    Plan plan; ///< Resolved.
    Needs needs;
    std::vector<PackageChange> changes;
    std::optional<Error> noRoom;

    [[nodiscard]] Message downloadSentence() const;
    [[nodiscard]] Message diskSentence() const;
    /// One for each package that is there already and would change.
    [[nodiscard]] std::vector<Message> replacements() const;
};

/// Like resolving, it may put Python and uv into our own folder, and changes nothing else.
[[nodiscard]] Result<Preview> previewInstall(const Setup& setup, const Supervision& supervision);

/// As `install --dry-run --json` prints it.
[[nodiscard]] Json previewJson(const Preview& preview);

} // namespace gpuready
