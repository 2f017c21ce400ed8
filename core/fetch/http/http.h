// Blocking HTTP GET requests, with failures in plain words.
#pragma once

#include "core/base/text/message.h"
#include "core/fetch/store/byte_ranges.h"

#include <QUrl>
#include <tl/expected.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

class QNetworkAccessManager;

namespace gpuready {

struct HttpRequest {
    QUrl url;
    QByteArray range;   ///< "100-" or "0-99".
    QByteArray ifRange; ///< A validator; the range applies only while it holds.
    QByteArray accept;  ///< Set for a page, which may then come compressed.
    std::chrono::milliseconds stallTimeout = std::chrono::seconds(20);
    std::optional<std::chrono::milliseconds> deadline;
};

[[nodiscard]] inline QByteArray rangeText(ByteRange range) {
    return QByteArray::number(range.from) + '-' + QByteArray::number(range.to - 1);
}

struct HttpResponse {
    QUrl url; ///< After redirects.
    QString contentType;
    qint64 firstByte = 0;
    std::optional<qint64> fileSize;
    QByteArray validator;
    bool isRange = false;
    bool offersRanges = false;
};

struct TransferFailure {
    Message cause;
    bool worthRetrying = false; ///< At the same address.
    int status = 0;             ///< 0 when no HTTP answer came.
    std::chrono::seconds retryAfter{0};
    bool wasSilent = false; ///< Nothing at all came, not even a refusal.

    [[nodiscard]] bool asksToSlowDown() const { return status == 429 || status == 503; }
};

template <typename T = void> using TransferResult = tl::expected<T, TransferFailure>;

/// Gets each piece of a successful response's body, and returns false to end the transfer early.
using BodySink = std::function<bool(const HttpResponse&, QByteArrayView)>;

/// An HTTP/1.1 connection that stays open between requests. Its user must hold a ConnectionSlot.
class HttpConnection {
public:
    HttpConnection();
    ~HttpConnection();
    Q_DISABLE_COPY_MOVE(HttpConnection)

    /// A blocking GET, on an event loop of its own: call it from a worker thread, never a
    /// window's. A redirect from https to http is refused. A stop ends it as a failure.
    [[nodiscard]] TransferResult<HttpResponse> get(const HttpRequest& request, const BodySink& sink,
                                                   const std::stop_token& stop);

private:
    std::unique_ptr<QNetworkAccessManager> manager_;
};

/// Gives this address's host ten times as long to begin each answer, up to a minute. Windows looks
/// a certificate up online, and waits 15 s for each such address that a firewall drops.
void bePatientWith(const QUrl& url);

/// One GET on a connection of its own, once the host's limit allows it.
[[nodiscard]] TransferResult<HttpResponse> httpGet(const HttpRequest& request, const BodySink& sink,
                                                   const std::stop_token& stop);

/// A whole reply, cut off at `largest` bytes.
[[nodiscard]] inline TransferResult<QByteArray> fetchSmallReply(const QUrl& url, qsizetype largest,
                                                                const std::stop_token& stop) {
    QByteArray reply;
    const auto keep = [&](const HttpResponse&, QByteArrayView bytes) {
        return reply.append(bytes).size() < largest;
    };
    return httpGet({.url = url, .accept = "*/*"}, keep, stop).map([&](const HttpResponse&) {
        return reply;
    });
}

/// Captive portals and bot checks answer 200 with a page in place of the file.
[[nodiscard]] bool isWebPage(const HttpResponse& response, QByteArrayView firstBytes);

} // namespace gpuready
