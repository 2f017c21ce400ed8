// The files, disk space and rights that some steps will take.
#pragma once

#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/step.h"

namespace gpuready {

/// What the steps that are not yet done will take.
struct Needs {
    std::vector<Artifact> files;
    qint64 downloadBytes = 0;
    bool hasUnknownSizes = false;
    qint64 homeBytes = 0;        ///< An estimate of the room needed in our folder.
    qint64 environmentBytes = 0; ///< The same for the environment's, if that is on another drive.
    bool rights = false;
};
/// `environment` is where packages will be unpacked. The files that are `coming` for another
/// environment count as fetched.
[[nodiscard]] Needs needsOf(const std::vector<Step>& steps, const QString& environment,
                            const ArtifactStore& store, const Look& look,
                            const std::vector<Artifact>& coming = {});
[[nodiscard]] Result<> requireRoomFor(const Needs& needs, const QString& environment,
                                      const Home& home);

} // namespace gpuready
