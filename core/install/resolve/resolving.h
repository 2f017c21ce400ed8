#pragma once

#include "core/base/files/home.h"
#include "core/fetch/store/artifact_store.h"
#include "core/install/plan/plan.h"
#include "core/install/resolve/sources.h"
#include "core/python/environment/private_tool.h"
#include "core/python/packages/lock.h"
#include "core/python/packages/package_tool.h"

namespace gpuready {

/// What the parts of resolving share.
struct Resolving {
    const Plan& plan;
    const Catalog& catalog;
    const Home& home;
    ArtifactStore& store;
    const Supervision& supervision;
    Sources sources;
    WheelTarget target;

    /// The files that the user has already downloaded, as if they were on a page.
    [[nodiscard]] std::vector<Link> userLinks() const;
};

/// Both put the tool into our own folder.
[[nodiscard]] Result<PrivateTool> fetchPython(Resolving& resolving);
/// Nothing if no index has it; pip then does its work.
[[nodiscard]] Result<std::optional<PrivateTool>> fetchUv(Resolving& resolving);
[[nodiscard]] Json visualCppParams(const Catalog& catalog, const Sources& sources);

[[nodiscard]] bool userHasWheelOf(const Candidate& build, const QMap<QString, QString>& userFiles,
                                  const WheelTarget& target);

/// A build that can really be had, with its companions.
struct FrameworkWheels {
    Candidate candidate;
    Lock wheels;
    bool byAddress = false; ///< They are on the framework's own index or a mirror of it.
    QString index;          ///< Or on this package index.
    std::vector<Message> warnings;
};

/// Goes through `candidates` in order: among the user's files, then on the framework's own index
/// and its mirrors, and only then on the package index, whose build must suit the plan.
[[nodiscard]] Result<FrameworkWheels> findFrameworkWheels(Resolving& resolving,
                                                          const std::vector<Candidate>& candidates);

struct LockedPackages {
    Lock lock;
    QString index; ///< The one whose versions these are.
};

struct OtherPackages {
    QStringList requirements;
    QStringList constraints;          ///< They limit a package's version, but do not ask for it.
    QMap<QString, QString> preferred; ///< Versions that are kept if they will do.
};

/// Has `tool` pick the version of everything else, and finds each one's file.
[[nodiscard]] Result<LockedPackages>
lockPackages(Resolving& resolving, const FrameworkWheels& framework, const OtherPackages& others,
             const PackageTool& tool, const QString& interpreter);

} // namespace gpuready
