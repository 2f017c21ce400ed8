// Tells which process is at the other end of a local socket.
#pragma once

#include <QtGlobal>

namespace gpuready {

/// The id of the process that serves the local socket which we connected to. Zero if unknown.
[[nodiscard]] qint64 serverProcessOf(qintptr socket);

} // namespace gpuready
