// Encodes the account in a web address, and hides it when the address is shown.
#pragma once

#include <QUrl>

// People type a password into an address as it is, with spaces, "@", "/" or "#" in it. An address
// is encoded once, where it enters the program, so that every later reader finds the same parts.

namespace gpuready {

/// The address with its user name and password percent-encoded. One that is encoded already stays
/// as it is, and so does text that is no address.
[[nodiscard]] QString withAccountEncoded(const QString& address);
/// A typed user name or password, as the server must get it.
[[nodiscard]] QString decodedAccountPart(const QString& typed);

/// Any text, without the user name, password and query of each address in it.
[[nodiscard]] QString withoutPasswords(QString text);
/// The same for text that is one address, which may lack its scheme.
[[nodiscard]] QString shownAddress(const QString& address);
/// A URL that is safe to show or store.
[[nodiscard]] QString shownUrl(const QUrl& url);

} // namespace gpuready
