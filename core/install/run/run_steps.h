#pragma once

#include "core/install/steps/step_kinds.h"

namespace gpuready {

/// A wheel with no published hash is then checked against its own RECORD.
[[nodiscard]] DownloadSettings checkingWheels();

/// What the steps that are not yet done will take.
struct Needs {
    std::vector<Artifact> files;
    qint64 downloadBytes = 0;
    bool hasUnknownSizes = false;
    qint64 homeBytes = 0;        ///< An estimate of the room needed in our folder.
    qint64 environmentBytes = 0; ///< And in the environment's, if that is on another drive.
    bool rights = false;
};
[[nodiscard]] Needs needsOf(const std::vector<Step>& steps, const QString& environment,
                            StepContext& context);
[[nodiscard]] Result<> requireRoomFor(const Needs& needs, const QString& environment,
                                      const Home& home);

/// Checks the disk, starts the downloads, and takes in order each step that is not yet done.
/// `environment` is where the packages will be unpacked. Gives whether anything was changed.
[[nodiscard]] Result<bool> runSteps(const std::vector<Step>& steps, const QString& environment,
                                    StepContext& context);

} // namespace gpuready
