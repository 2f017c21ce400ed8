// Finds the files that the answer "files" means, in a bundle or where it says.
#pragma once

#include "core/install/bundle/manifest.h"
#include "core/install/prepare/setup.h"

#include <stop_token>

namespace gpuready {

/// With their sizes, but no hashes.
[[nodiscard]] Result<std::vector<BundledData>> listDataFiles(const Answers& answers);

/// With their hashes too.
[[nodiscard]] Result<std::vector<BundledData>> readDataFiles(const Answers& answers,
                                                             const std::stop_token& stop);

/// The folder on this PC that "to" means.
[[nodiscard]] Result<QString> destinationOf(const WantedFiles& files, const QString& environment);

/// Refuses files that cannot be had, or have nowhere to go.
[[nodiscard]] Result<> requireDataFiles(const Setup& setup);

/// All that this PC is to have.
[[nodiscard]] Result<std::vector<DataFile>> dataFilesOf(const Setup& setup,
                                                        const std::stop_token& stop);

} // namespace gpuready
