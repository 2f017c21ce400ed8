// Moves wheels from the store into an environment.
#pragma once

#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/step_kind.h"
#include "core/python/packages/lock.h"
#include "core/python/packages/package_tool.h"

namespace gpuready {

/// The smallest, up to a quarter of the bytes, so that there is soon something to unpack. Then the
/// rest from the largest down, so that little is left to unpack after the last byte.
[[nodiscard]] Lock inFetchOrder(Lock packages);

/// Takes packages from the store into an environment, by way of uv's unpacked copies.
///
/// Those copies share their files with earlier environments, so it is they that may be damaged,
/// and a wheel that has one is not even read. What they put into the environment is checked.
class CachedPackages {
public:
    CachedPackages(PackageTool tool, PythonEnvironment environment, StepContext& context)
        : tool_(std::move(tool)), environment_(std::move(environment)), context_(context) {}

    /// Waits for all of them, and meanwhile has uv unpack those that have come.
    [[nodiscard]] Result<> fetch(const Lock& packages) const;
    /// `index` is asked only for what building a source archive needs.
    [[nodiscard]] Result<> install(const Lock& packages, const QString& index) const;

private:
    [[nodiscard]] Result<std::vector<PackageFile>> filesOf(const Lock& packages) const;
    [[nodiscard]] Result<bool> replaceDamagedWheels(const Lock& packages) const;
    [[nodiscard]] Result<Lock> alteredAmong(const Lock& packages) const;
    [[nodiscard]] Result<> noteSound(const Lock& packages) const;

    PackageTool tool_;
    PythonEnvironment environment_;
    StepContext& context_;
};

} // namespace gpuready
