#include "core/fetch/http/proxy.h"

#include "core/base/text/address.h"

#include <algorithm>

namespace gpuready {
namespace {

QString proxyVariable(const QString& lowerCaseName) {
    return qEnvironmentVariable(
        lowerCaseName.toLatin1().constData(),
        qEnvironmentVariable(lowerCaseName.toUpper().toLatin1().constData()));
}

bool isExempt(const QString& host) {
    return std::ranges::any_of(proxyVariable("no_proxy").split(','), [&](QString entry) {
        entry = entry.trimmed().toLower();
        while (entry.startsWith('*') || entry.startsWith('.')) {
            entry.remove(0, 1);
        }
        return !entry.isEmpty() && (host == entry || host.endsWith('.' + entry));
    });
}

/// Split by hand, because people leave "/", "#" and "@" in a password unescaped.
QNetworkProxy proxyAt(const QString& address) {
    const QString rest = address.contains("://") ? address.section("://", 1) : address;
    const qsizetype at = rest.lastIndexOf('@');
    const QString account = at < 0 ? QString() : rest.first(at);
    const QUrl server("http://" + rest.sliced(at + 1));
    const bool isSocks = address.startsWith("socks", Qt::CaseInsensitive) && rest != address;
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, server.host(),
            static_cast<quint16>(server.port(isSocks ? 1080 : 80)),
            decodedAccountPart(account.section(':', 0, 0)),
            decodedAccountPart(account.section(':', 1))};
}

} // namespace

QNetworkProxy proxyFor(const QUrl& url) {
    if (proxyVariable("no_proxy") == "*" || isExempt(url.host())) {
        return {QNetworkProxy::NoProxy};
    }
    for (const QString& name : {url.scheme() + "_proxy", QString("all_proxy")}) {
        if (const QString address = proxyVariable(name); !address.isEmpty()) {
            return proxyAt(address.trimmed());
        }
    }
    return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url))
        .value(0, QNetworkProxy::NoProxy);
}

QString proxyAddressFor(const QUrl& url) {
    const QNetworkProxy proxy = proxyFor(url);
    if (proxy.hostName().isEmpty()) {
        return {};
    }
    QUrl address;
    address.setScheme(proxy.type() == QNetworkProxy::Socks5Proxy ? "socks5h" : "http");
    address.setHost(proxy.hostName());
    address.setPort(proxy.port());
    if (!proxy.user().isEmpty()) {
        address.setUserName(proxy.user());
        address.setPassword(proxy.password());
    }
    return address.toString(QUrl::FullyEncoded);
}

} // namespace gpuready
