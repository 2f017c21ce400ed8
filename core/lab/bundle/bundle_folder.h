// Writes a bundle into its folder, and checks one.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/lab/bundle/bundle_targets.h"

namespace gpuready {

struct BundleMade {
    std::vector<std::pair<QString, BundledBuild>> buildOfTarget;
    qint64 files = 0;
    qint64 bytes = 0;
    QString manifestSha256;
    bool changed = false;
    std::vector<Message> warnings;
};

struct BundleOptions {
    QString program;        ///< A gpuready.exe, or empty for the one beside this program.
    bool overwrite = false; ///< Also a manifest or a program that is not of an earlier bundle.
};

/// Makes the bundle, continues one that was cut off, or brings one up to date. The manifest is
/// replaced only once every file is there.
[[nodiscard]] Result<BundleMade> createBundle(const QString& folder,
                                              const std::vector<BundleTarget>& targets,
                                              const BundleOptions& options,
                                              const Workspace& workspace, Answers answers,
                                              const Supervision& supervision);

/// Reads every file through. Gives how many there are.
[[nodiscard]] Result<qint64> verifyBundle(const QString& folder, const std::stop_token& stop);

} // namespace gpuready
