// Writes a bundle into its folder, and checks one.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/lab/bundle/bundle_targets.h"
#include "core/lab/bundle/bundle_update.h"

namespace gpuready {

struct BundleMade {
    std::vector<std::pair<QString, BundledBuild>> buildOfTarget;
    qint64 files = 0;
    qint64 bytes = 0;
    QString manifestSha256;
    bool changed = false;
    std::vector<Message> warnings;
    bool isAddition = false; ///< The bundle did not have this environment before.
    std::vector<BundleChange> changes;
    QStringList environments; ///< The labels of all that the bundle now has.
};

struct BundleOptions {
    QString program;        ///< A gpuready.exe, or empty for the one beside this program.
    bool overwrite = false; ///< Also a manifest or a program that is not of an earlier bundle.
    bool upgrade = false;   ///< Takes the newest versions, and not those that the bundle has.
};

/// Adds one environment to the bundle, or mends or updates it there. The others stay as they are.
/// The manifest is replaced only once every file is there.
[[nodiscard]] Result<BundleMade> createBundle(const QString& folder,
                                              const std::vector<BundleTarget>& targets,
                                              const BundleOptions& options,
                                              const Workspace& workspace, Answers answers,
                                              const Supervision& supervision);

/// Takes the environment out, with the files that no other needs. Gives the labels that are left.
[[nodiscard]] Result<QStringList> removeFromBundle(const QString& folder, const QString& label,
                                                   const Home& home);

/// Reads every file through. Gives how many there are.
[[nodiscard]] Result<qint64> verifyBundle(const QString& folder, const std::stop_token& stop);

} // namespace gpuready
