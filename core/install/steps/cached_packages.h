// Moves wheels from the store into an environment.
#pragma once

#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/step_kind.h"
#include "core/python/packages/lock.h"
#include "core/python/packages/package_tool.h"

namespace gpuready {

/// The smallest, up to a sixteenth of the bytes, and the framework, so that there is soon something
/// to compile. Then the rest from the largest down, so that little is left after the last byte.
[[nodiscard]] Lock inFetchOrder(Lock packages);
/// What to ask the store for.
[[nodiscard]] Artifact fileToInstall(const LockedPackage& package);

/// Takes packages from the store into an environment, by way of the store's unpacked copies.
class CachedPackages {
public:
    CachedPackages(PackageTool tool, PythonEnvironment environment, StepContext& context)
        : tool_(std::move(tool)), environment_(std::move(environment)), context_(context) {}

    /// Waits for all of them, and meanwhile compiles in the cache what the framework imports.
    [[nodiscard]] Result<> fetch(const Lock& packages) const;
    /// `index` is asked only for what building a source archive needs.
    [[nodiscard]] Result<> install(const Lock& packages, const QString& index) const;
    /// An environment for every user gets all of it, since they cannot write any there.
    [[nodiscard]] Result<> addBytecode(const Lock& packages) const;

private:
    PackageTool tool_;
    PythonEnvironment environment_;
    StepContext& context_;
};

} // namespace gpuready
