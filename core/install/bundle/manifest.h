// The list of all that a bundle holds, and its file.
#pragma once

#include "core/install/plan/candidate.h"
#include "core/python/packages/lock.h"

#include <stop_token>

namespace gpuready {

inline constexpr const char* manifestName = "gpuready-bundle.json";

/// One build with all its packages, for one system and Python.
struct BundledBuild {
    OsFamily os = OsFamily::Windows;
    Version glibc; ///< The oldest that its wheels were chosen for.
    Version python;
    Version version;
    QString build;
    Version cuda;
    QString cudaScope;
    bool isException = false; ///< Not of the release that the others share.
    Lock lock;
    std::vector<BuildName> otherBuilds; ///< Of the environment's further components.

    /// "2.14.1 (cu126), Python 3.12, windows"
    [[nodiscard]] QString text() const;
    /// What all its components have in common. Several may differ in CUDA's minor version.
    [[nodiscard]] Version sharedCuda() const { return otherBuilds.empty() ? cuda : cuda.first(1); }
};

/// One file of the answer "files".
struct BundledData {
    QString set;  ///< The last name of its "from".
    QString path; ///< From its "to".
    Artifact file;
};

/// All that one environment's PCs need.
struct BundledEnvironment {
    Json answers; ///< Those that say what it holds.
    QString stack;
    QStringList requirements; ///< Beyond the framework's own.
    std::vector<BundledBuild> builds;
    std::vector<Download> downloads;
    std::vector<BundledData> data;
    QString name;   ///< The answers', which may have none.
    QString label;  ///< What people call it. No other in the bundle has the same.
    QString source; ///< Without a name: a hash of the folder or file that its answers are known by.
};

/// docs/stored-formats.md describes it.
struct Manifest {
    std::vector<BundledEnvironment> environments; ///< At least one.
    std::optional<Artifact> program;

    /// Each once, without the program.
    [[nodiscard]] std::vector<Artifact> files() const;
};

/// From the bundle's folder. The hash in it keeps an update from replacing a file that is being
/// read.
[[nodiscard]] QString placeInBundle(const Artifact& file);

[[nodiscard]] QByteArray manifestBytes(const Manifest& manifest);
/// `bundle` is a folder or an address, which may end in "#sha256=" and the manifest's hash. Each
/// file's one URL then leads into the bundle.
[[nodiscard]] Result<Manifest> readManifest(const QString& bundle, const std::stop_token& stop);

[[nodiscard]] Failed bundleDamaged(std::vector<Message> details);
[[nodiscard]] Message missingFromBundle(const Artifact& file);
[[nodiscard]] Message alteredInBundle(const Artifact& file);

} // namespace gpuready
