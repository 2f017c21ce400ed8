// Tells whether an installed package came from a given wheel.
#pragma once

#include <QUrl>

#include <cstdint>
#include <stop_token>

// Two wheels of one name and version can differ, and no installer notes which one it had. The
// hashes in a wheel's RECORD tell, since the installed package keeps them.

namespace gpuready {

enum class WheelMatch : std::uint8_t { Same, Different, Unreadable };

/// Whether the package with this .dist-info folder was installed from the wheel at `wheel`, a local
/// or web address. Only the wheel's list of entries and its RECORD are read.
[[nodiscard]] WheelMatch compareWithInstalled(const QUrl& wheel, const QString& metadata,
                                              const std::stop_token& stop);

} // namespace gpuready
