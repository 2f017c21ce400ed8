// Writes a lock as requirements.txt, environment.yml and a Dockerfile.
#pragma once

#include "core/install/inspect/inspection.h"
#include "core/model/project/lock_file.h"

namespace gpuready {

/// The files of an export that other programs read.
struct ExportFormats {
    QList<std::pair<QString, QByteArray>> files; ///< Name and contents.
    std::vector<Message> warnings;
};

[[nodiscard]] ExportFormats exportFormats(const LockFile& lock, const Inspection& inspection,
                                          const InstalledFramework& framework,
                                          const Catalog& catalog);

} // namespace gpuready
