// Reads all that Windows' loader would need of a DLL or program.
#pragma once

#include "core/platform/pe/exports.h"

namespace gpuready {

/// What Windows' loader would read of a DLL or program.
struct PeModule {
    quint16 machine = 0;
    /// A section lies beyond the end of the file. Then only `machine` is filled in.
    bool isTruncated = false;
    std::vector<PeImport> imports;
    PeExports exports;
    Version fileVersion; ///< Four numbers, or empty without a sound version resource.
};

/// The file is never loaded, and may be any bytes at all. Only its tables are read.
[[nodiscard]] Result<PeModule> readPeModule(const QString& path);

} // namespace gpuready
