// An HTTP server on loopback whose every reply a test decides.
#pragma once

#include <QMap>
#include <QTcpSocket>
#include <QThread>
#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>

namespace gpuready {

struct ServedRequest {
    QByteArray target;
    QMap<QByteArray, QByteArray> headers; ///< By lower-case name.
    int number = 0;                       ///< Counts this server's requests from 0.
    int unanswered = 0; ///< How many others were waiting for their answer when it came.
    std::chrono::steady_clock::time_point time;

    [[nodiscard]] qint64 rangeStart() const {
        return headers.value("range").mid(6).split('-').first().toLongLong();
    }
};

struct ServedReply {
    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers; ///< An empty Content-Length is left out.
    qsizetype sendOnly = -1;              ///< Then the connection is cut,
    bool stalls = false;                  ///< or held open in silence,
    bool resumes = false;                 ///< or the rest follows soon after the next request.
    std::chrono::milliseconds delay{0};
};

/// What a well-behaved server would answer, ranges included.
ServedReply fileReply(const QByteArray& file, const ServedRequest& request);

/// An HTTP server on 127.0.0.1 that answers as a test tells it to.
class LoopbackServer {
public:
    using Handler = std::function<ServedReply(const ServedRequest&)>;

    explicit LoopbackServer(Handler handler);
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    [[nodiscard]] QUrl url(const QString& path = "/file.bin") const;
    [[nodiscard]] std::vector<ServedRequest> requests() const;

private:
    void serve(QTcpSocket& socket);
    void answer(QTcpSocket& socket, ServedReply reply);
    [[nodiscard]] int countUnanswered();

    Handler handler_;
    quint16 port_ = 0;
    mutable std::mutex mutex_;
    std::vector<ServedRequest> requests_;
    QList<QTcpSocket*> unanswered_;
    std::function<void()> onNextRequest_;
    std::unique_ptr<QThread> thread_;
};

} // namespace gpuready
