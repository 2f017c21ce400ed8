// Tells which release each of cuDNN's DLLs is of, and whether they belong together.
#pragma once

#include "core/repair/dlls/dll_walk.h"

namespace gpuready {

/// The release that one of cuDNN's DLLs belongs to, in three numbers; empty when it is unknown.
/// It comes from the DLLs alone, since headers and package records outlive files copied over them.
[[nodiscard]] Version cudnnVersionOf(const QString& path, DllFiles& files);

/// The first of the loaded parts that is older than `needed`, which may be empty, or else the one
/// that strays from the others. A part of unknown version is never blamed.
[[nodiscard]] std::optional<DllProblem>
cudnnVersionProblem(const CudnnFamily& family, const Version& needed,
                    const std::vector<LoadedDll>& loaded, const DllSearch& search, DllFiles& files);

} // namespace gpuready
