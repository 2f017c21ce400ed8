// Puts unpacked wheels into an environment.
#pragma once

#include "core/fetch/archive/unpacked_wheel.h"
#include "core/python/packages/package_tool.h"

namespace gpuready {

struct WheelToInstall {
    PackageFile package;
    std::shared_ptr<const UnpackedWheel> unpacked;
};

/// uv or pip is given each wheel with only its .dist-info and .data folders. So the tool still
/// removes the old version, writes the launchers and follows the environment's layout. The other
/// files are then linked or copied from the cache, and added to RECORD.
[[nodiscard]] Result<> installWheels(const PackageTool& tool, const PythonEnvironment& environment,
                                     const std::vector<WheelToInstall>& wheels,
                                     const std::stop_token& stop);

} // namespace gpuready
