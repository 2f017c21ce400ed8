// Relates an environment to the form that it had in the bundle before.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/prepare/setup.h"

#include <optional>

namespace gpuready {

/// Its place among the manifest's environments. Nothing if `now` is an addition.
[[nodiscard]] std::optional<std::size_t> findEarlierForm(const BundledEnvironment& now,
                                                         const Manifest& manifest);

/// Holds the setup to the earlier build that suits its PC best, if any does.
void holdToEarlierBuild(Setup& setup, const BundledEnvironment& earlier);

/// Has the setup take the earlier Python, tools and NVIDIA's files wherever they will do.
void preferEarlierDownloads(Setup& setup, const BundledEnvironment& earlier);

/// Package → version, from the earlier build that is most like the setup's.
[[nodiscard]] QMap<QString, QString> earlierVersionsFor(const Setup& setup,
                                                        const BundledEnvironment& earlier);

/// An empty side is "absent". Several versions are joined by commas.
struct BundleChange {
    QString name;
    QString from;
    QString to;
};

[[nodiscard]] std::vector<BundleChange> changesBetween(const BundledEnvironment& earlier,
                                                       const BundledEnvironment& now);

} // namespace gpuready
