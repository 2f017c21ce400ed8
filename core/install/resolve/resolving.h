// Finds the files of Python, uv and packages, for an install, a repair, an editor or a bundle.
#pragma once

#include "core/install/plan/candidate.h"
#include "core/install/resolve/sources.h"
#include "core/install/run/run.h"
#include "core/model/machine/machine.h"
#include "core/python/environment/child_process.h"
#include "core/python/packages/package_tool.h"

namespace gpuready {

struct LockedPackages {
    Lock lock;
    QString index; ///< The one whose versions these are.
};

struct Resolving {
    /// `answers` say where files may come from.
    Resolving(Run& run, const Catalog& known, const Answers& answers, WheelTarget wheelsFor,
              QString folder = {});

    const Catalog& catalog;
    const Home& home;
    ArtifactStore& store;
    const Supervision& supervision;
    Sources sources;
    WheelTarget target;
    QString environment; ///< Its installed packages steer the versions. Empty if there is none.
    QString interpreter; ///< A Python that runs here.
    std::optional<PrivateTool> uv;        ///< Nothing before fetchUv, and if no index has it.
    std::shared_ptr<const Scratch> stubs; ///< See stubOf.
    QMap<QString, QString>
        earlierVersions; ///< Those that a bundle has. They are kept if they will do.

    /// The wheels of a bundle, which can be had beside the indexes' or without any index.
    std::optional<std::vector<Artifact>> bundledWheels;

    /// The files that the user has already downloaded, as if they were on a page.
    [[nodiscard]] std::vector<Link> userLinks() const;
    [[nodiscard]] std::vector<Link> bundledLinks() const;
    [[nodiscard]] PackageTool tool() const;
    [[nodiscard]] PackagesStep stepFor(const LockedPackages& packages) const;
};

/// The target's Python. Like uv, it is put into our own folder.
[[nodiscard]] Result<PrivateTool> fetchPython(Resolving& resolving);
/// Sets the interpreter to one of this PC's `pythons`, or else fetches one. Any will do for
/// resolving, since uv is told the target.
[[nodiscard]] Result<> findAnyPython(Resolving& resolving,
                                     const std::vector<PythonInstall>& pythons);
/// If no index has it, or it cannot be started, pip does its work.
[[nodiscard]] Result<> fetchUv(Resolving& resolving);
[[nodiscard]] VisualCppStep visualCppStepFor(const Resolving& resolving);

/// A build that can really be had, with its companions.
struct FrameworkWheels {
    Candidate candidate;
    Lock wheels;
    bool byAddress = false; ///< They are on the framework's own index or a mirror of it.
    QString index;          ///< Or on this package index.
    std::vector<Message> warnings;
};

/// Goes through `candidates` in order: among the user's files, then on the framework's own index
/// and its mirrors, and only then on the package index, whose build must suit the plan. With
/// `mayPassOver`, a build that only crawling hosts have gives way to a later one.
[[nodiscard]] Result<FrameworkWheels> findFrameworkWheels(Resolving& resolving,
                                                          const QString& title,
                                                          const std::vector<Candidate>& candidates,
                                                          bool mayPassOver = false);

struct OtherPackages {
    QStringList requirements;
    QStringList constraints;          ///< They limit a package's version, but do not ask for it.
    QMap<QString, QString> preferred; ///< Versions that are kept if they will do.
    /// Package → its .dist-info. These need no file while they stay at their versions.
    QMap<QString, QString> present;
    bool allowsSource = false; ///< Where wheels alone have no solution.
};

/// Has uv or pip pick the version of everything else, and finds each one's file.
[[nodiscard]] Result<LockedPackages> lockPackages(Resolving& resolving,
                                                  const std::vector<FrameworkWheels>& frameworks,
                                                  const OtherPackages& others);

} // namespace gpuready
