// Checks that a cuDNN's DLLs fit the CUDA Toolkit that they are for.
#pragma once

#include "core/base/error.h"

namespace gpuready {

/// Every cuDNN DLL in the first of `folders` must be 64-bit, and each of NVIDIA's libraries that
/// it imports must be in one of `folders`. Those that the driver brings are not looked for.
[[nodiscard]] Result<> requireCudnnImports(const QStringList& folders,
                                           const QString& pattern = "cudnn*.dll");

/// The copies of a DLL in these folders, in their order.
[[nodiscard]] QStringList copiesOfLibrary(const QString& name, const QStringList& folders);

} // namespace gpuready
