#pragma once

#include "core/install/resolve/resolve.h"
#include "core/install/run/run_steps.h"

namespace gpuready {

/// What an install will really do, known only once the mirrors have been asked.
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
