// Chooses the proxy for an address.
#pragma once

#include <QNetworkProxy>
#include <QUrl>

namespace gpuready {

/// The proxy that pip would use for `url`: https_proxy and its kin first, then the system's.
[[nodiscard]] QNetworkProxy proxyFor(const QUrl& url);

/// The same as an address for a child process; empty for a direct connection.
[[nodiscard]] QString proxyAddressFor(const QUrl& url);

} // namespace gpuready
