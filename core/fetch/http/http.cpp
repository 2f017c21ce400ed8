#include "core/fetch/http/http.h"

#include "core/base/log.h"
#include "core/fetch/http/connection_slot.h"
#include "core/fetch/http/proxy.h"
#include "core/platform/heap.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSet>
#include <QSslConfiguration>
#include <QTimer>

#include <mutex>

namespace gpuready {
namespace {

constexpr qint64 readBufferBytes = 1LL << 20;
constexpr qint64 sinkBytes = 256LL << 10;

/// Qt sends each letter of an account as one Latin-1 byte, where servers, uv and curl use UTF-8.
QString asUtf8Bytes(const QString& text) {
    return QString::fromLatin1(text.toUtf8());
}

QUrl withAccountAsUtf8Bytes(QUrl url) {
    if (!url.userInfo().isEmpty()) {
        url.setUserName(asUtf8Bytes(url.userName()));
        url.setPassword(asUtf8Bytes(url.password()));
    }
    return url;
}

/// Asked again for each redirect, which may need another proxy.
struct ProxyChooser : QNetworkProxyFactory {
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override {
        QNetworkProxy proxy = proxyFor(query.url());
        proxy.setUser(asUtf8Bytes(proxy.user()));
        proxy.setPassword(asUtf8Bytes(proxy.password()));
        return {proxy};
    }
};

/// The system's authorities, plus those in SSL_CERT_FILE, as uv and curl take them.
const QSslConfiguration& tlsSettings() {
    static const QSslConfiguration settings = [] {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        if (const QString file = qEnvironmentVariable("SSL_CERT_FILE"); !file.isEmpty()) {
            configuration.addCaCertificates(file);
        }
        return configuration;
    }();
    return settings;
}

QNetworkRequest networkRequest(const HttpRequest& request) {
    QNetworkRequest built(withAccountAsUtf8Bytes(request.url));
    built.setHeader(QNetworkRequest::UserAgentHeader, "gpuready/" GPUREADY_VERSION);
    built.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    built.setMaximumRedirectsAllowed(10);
    if (request.url.scheme() == "https") {
        built.setSslConfiguration(tlsSettings());
    }
    if (request.accept.isEmpty()) {
        built.setRawHeader("Accept-Encoding", "identity");
    } else {
        built.setRawHeader("Accept", request.accept);
    }
    if (!request.range.isEmpty()) {
        built.setRawHeader("Range", "bytes=" + request.range);
    }
    if (!request.ifRange.isEmpty()) {
        built.setRawHeader("If-Range", request.ifRange);
    }
    return built;
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool carriesFile(int status) {
    return status == 200 || status == 206;
}

HttpResponse responseOf(const QNetworkReply& reply) {
    static const QRegularExpression contentRange(R"(([0-9]+)-[0-9]+/([0-9]+)?)");
    const QByteArray tag = reply.rawHeader("ETag");
    HttpResponse response{.url = reply.url(),
                          .contentType =
                              QString::fromLatin1(reply.rawHeader("Content-Type")).toLower(),
                          // If-Range takes no weak tag.
                          .validator = tag.startsWith('"') ? tag : reply.rawHeader("Last-Modified"),
                          .isRange = statusOf(reply) == 206,
                          .offersRanges = reply.rawHeader("Accept-Ranges").contains("bytes")};
    QString size = QString::fromLatin1(reply.rawHeader("Content-Length"));
    if (response.isRange) {
        const auto range =
            contentRange.match(QString::fromLatin1(reply.rawHeader("Content-Range")));
        response.firstByte = range.captured(1).toLongLong();
        size = range.captured(2);
    }
    bool isNumber = false;
    if (const qint64 bytes = size.toLongLong(&isNumber); isNumber && bytes >= 0) {
        response.fileSize = bytes;
    }
    return response;
}

std::chrono::seconds retryAfterOf(const QNetworkReply& reply) {
    QString header = QString::fromLatin1(reply.rawHeader("Retry-After"));
    const auto date = QDateTime::fromString(header.replace("GMT", "+0000"), Qt::RFC2822Date);
    return std::chrono::seconds(std::max<qint64>(
        0, date.isValid() ? QDateTime::currentDateTimeUtc().secsTo(date) : header.toInt()));
}

TransferFailure deadProxy(const QNetworkProxy& proxy) {
    return {msg("The proxy %1 does not answer. Start it, or remove it from HTTPS_PROXY, "
                "HTTP_PROXY and the system's proxy settings.")
                .with(proxy.hostName() + ':' + QString::number(proxy.port())),
            true};
}

TransferFailure failureOf(const QNetworkReply& reply) {
    const int status = statusOf(reply);
    const QNetworkProxy proxy = proxyFor(reply.url());
    switch (reply.error()) {
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return {proxy.user().isEmpty()
                    ? msg("The proxy needs a password. Set HTTPS_PROXY to "
                          "http://user:password@host:port")
                    : msg("The proxy did not accept the user name and password.")};
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
        return deadProxy(proxy);
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
        // Plain HTTP is sent to a proxy as if that were the server.
        if (proxy.type() == QNetworkProxy::HttpProxy && reply.url().scheme() == "http") {
            return deadProxy(proxy);
        }
        break;
    case QNetworkReply::UnknownNetworkError:
        // Qt 6.4 has no other code for a tunnel that could not be opened.
        if (reply.errorString().startsWith("Proxy ")) {
            return deadProxy(proxy);
        }
        break;
    case QNetworkReply::InsecureRedirectError:
        return {msg("It redirects to an address that is not encrypted.")};
    case QNetworkReply::SslHandshakeFailedError:
        return {msg("Its certificate is not trusted; check this computer's clock. (%1)")
                    .with(reply.errorString())};
    case QNetworkReply::TooManyRedirectsError:
        return {msg("It redirects in a loop.")};
    default:
        break;
    }
    if (status != 0 && !carriesFile(status)) {
        return {msg("The server answered %1.").with(status),
                status >= 500 || status == 429 || status == 408, status, retryAfterOf(reply)};
    }
    return {verbatim(withoutPasswords(reply.errorString())), true, status};
}

struct SlowHosts {
    std::mutex mutex;
    QSet<QString> names;
};

SlowHosts& slowHosts() {
    static SlowHosts hosts;
    return hosts;
}

std::chrono::milliseconds timeToBeginAnswer(const HttpRequest& request) {
    const auto usual =
        std::min(request.stallTimeout, request.deadline.value_or(request.stallTimeout));
    const std::scoped_lock lock(slowHosts().mutex);
    if (!slowHosts().names.contains(request.url.authority())) {
        return usual;
    }
    return std::max(usual,
                    std::min<std::chrono::milliseconds>(10 * usual, std::chrono::minutes(1)));
}

} // namespace

void bePatientWith(const QUrl& url) {
    const std::scoped_lock lock(slowHosts().mutex);
    slowHosts().names.insert(url.authority());
}

HttpConnection::HttpConnection() : manager_(std::make_unique<QNetworkAccessManager>()) {
    returnLargeBlocks();
    manager_->setProxyFactory(new ProxyChooser); // The manager owns it.
}

HttpConnection::~HttpConnection() = default;

TransferResult<HttpResponse> HttpConnection::get(const HttpRequest& request, const BodySink& sink,
                                                 const std::stop_token& stop) {
    QEventLoop loop;
    const std::unique_ptr<QNetworkReply> reply(manager_->get(networkRequest(request)));
    reply->setReadBufferSize(readBufferBytes);

    QTimer stall;
    stall.callOnTimeout(&loop, &QEventLoop::quit);
    const auto timeToBegin = timeToBeginAnswer(request);
    stall.start(timeToBegin);
    const QDeadlineTimer deadline(request.deadline.value_or(std::chrono::milliseconds(0)));
    const std::stop_callback onStop(
        stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });

    std::optional<HttpResponse> response;
    QByteArray buffer(sinkBytes, Qt::Uninitialized);
    bool endedBySink = false;
    const auto drain = [&] {
        if (!carriesFile(statusOf(*reply))) {
            return;
        }
        if (!response) {
            response = responseOf(*reply);
            if (request.deadline) {
                QTimer::singleShot(static_cast<int>(deadline.remainingTime()), &loop,
                                   &QEventLoop::quit);
            }
        }
        while (!endedBySink && reply->bytesAvailable() > 0) {
            const qint64 count = reply->read(buffer.data(), buffer.size());
            if (count <= 0) {
                break;
            }
            endedBySink = !sink(*response, {buffer.constData(), count});
        }
        // The timer restarts after the sink, so that a slow disk is not taken for a stall.
        stall.start(request.stallTimeout);
        if (endedBySink) {
            loop.quit();
        }
    };
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, drain);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    drain();

    if (response && (endedBySink || (reply->isFinished() && reply->error() == 0))) {
        return *response;
    }
    const int status = statusOf(*reply);
    const bool hasAnswered = reply->isFinished() || (status != 0 && !carriesFile(status));
    const TransferFailure failure =
        hasAnswered ? failureOf(*reply)
                    : TransferFailure{msg("It stopped answering."), true, status, {}, status == 0};
    if (!stop.stop_requested()) {
        logLine(shownUrl(request.url) + ": " + translated(failure.cause));
    }
    return tl::unexpected(failure);
}

TransferResult<HttpResponse> httpGet(const HttpRequest& request, const BodySink& sink,
                                     const std::stop_token& stop) {
    // Pages and probes are short, so they go before every file.
    const auto slot =
        ConnectionSlot::take(request.url, 0, request.deadline.value_or(request.stallTimeout), stop);
    if (!slot) {
        return tl::unexpected(slot.error());
    }
    auto response = HttpConnection().get(request, sink, stop);
    if (!response) {
        (*slot)->noteFailure(response.error());
    }
    return response;
}

bool isWebPage(const HttpResponse& response, QByteArrayView firstBytes) {
    const QByteArray start =
        firstBytes.first(std::min<qsizetype>(firstBytes.size(), 512)).toByteArray().toLower();
    const QString text = QString::fromUtf8(start).trimmed();
    // The type alone proves nothing: some mirrors call every unknown file text/html.
    return response.firstByte == 0 &&
           (text.startsWith("<!doctype html") || text.startsWith("<html") ||
            (text.startsWith('<') && response.contentType.contains("html")));
}

} // namespace gpuready
