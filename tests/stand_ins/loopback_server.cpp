#include "tests/stand_ins/loopback_server.h"

#include <QEventLoop>
#include <QTcpServer>
#include <QTimer>

#include <future>

namespace gpuready {

ServedReply fileReply(const QByteArray& file, const ServedRequest& request) {
    const QByteArray tag = '"' + QByteArray::number(qHash(file)) + '"';
    if (!request.headers.contains("range") || request.headers.value("if-range", tag) != tag) {
        return {200, file, {{"ETag", tag}, {"Accept-Ranges", "bytes"}}};
    }
    const qint64 first = request.rangeStart();
    const QByteArray end = request.headers["range"].split('-').last();
    const qint64 last =
        std::min<qint64>(end.isEmpty() ? file.size() : end.toLongLong(), file.size() - 1);
    if (first > last) {
        return {416};
    }
    const QString range = QString("bytes %1-%2/%3").arg(first).arg(last).arg(file.size());
    return {206,
            file.mid(first, last - first + 1),
            {{"ETag", tag}, {"Content-Range", range.toLatin1()}}};
}

LoopbackServer::LoopbackServer(Handler handler) : handler_(std::move(handler)) {
    std::promise<quint16> port;
    thread_.reset(QThread::create([this, &port] {
        QEventLoop loop;
        QTcpServer server;
        QObject::connect(&server, &QTcpServer::newConnection, &server, [&] {
            while (QTcpSocket* socket = server.nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, socket,
                                 [this, socket] { serve(*socket); });
            }
        });
        server.listen(QHostAddress::LocalHost);
        QMetaObject::invokeMethod(
            &server, [&] { port.set_value(server.serverPort()); }, Qt::QueuedConnection);
        loop.exec();
    }));
    thread_->start();
    port_ = port.get_future().get();
}

LoopbackServer::~LoopbackServer() {
    thread_->quit();
    thread_->wait();
}

QUrl LoopbackServer::url(const QString& path) const {
    return {"http://127.0.0.1:" + QString::number(port_) + path};
}

std::vector<ServedRequest> LoopbackServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

/// A client that has hung up is not waiting. Each socket is asked, because the event loop may
/// deliver a new request before the hang-up that came first.
int LoopbackServer::countUnanswered() {
    unanswered_.removeIf([](QTcpSocket* socket) {
        return socket->state() != QAbstractSocket::ConnectedState || socket->waitForDisconnected(0);
    });
    return static_cast<int>(unanswered_.size());
}

void LoopbackServer::serve(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n")) {
        return;
    }
    ServedRequest request{.target = socket.readLine().split(' ').value(1),
                          .unanswered = countUnanswered(),
                          .time = std::chrono::steady_clock::now()};
    unanswered_.append(&socket);
    for (const QByteArray& line : socket.readAll().split('\n')) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    {
        const std::scoped_lock lock(mutex_);
        request.number = static_cast<int>(requests_.size());
        requests_.push_back(request);
    }
    if (onNextRequest_) {
        QTimer::singleShot(50, &socket, std::exchange(onNextRequest_, nullptr));
    }
    const ServedReply reply = handler_(request);
    QTimer::singleShot(reply.delay, &socket, [this, &socket, reply] { answer(socket, reply); });
}

void LoopbackServer::answer(QTcpSocket& socket, ServedReply reply) {
    unanswered_.removeOne(&socket);
    reply.headers["Content-Length"] =
        reply.headers.value("Content-Length", QByteArray::number(reply.body.size()));
    QByteArray head =
        "HTTP/1.1 " + QByteArray::number(reply.status) + " X\r\nConnection: close\r\n";
    for (auto header = reply.headers.cbegin(); header != reply.headers.cend(); ++header) {
        if (!header.value().isEmpty()) {
            head += header.key() + ": " + header.value() + "\r\n";
        }
    }
    socket.write(head + "\r\n" +
                 (reply.sendOnly < 0 ? reply.body : reply.body.left(reply.sendOnly)));
    if (reply.resumes) {
        onNextRequest_ = [&socket, rest = reply.body.mid(reply.sendOnly)] {
            socket.write(rest);
            socket.disconnectFromHost();
        };
    } else if (!reply.stalls) {
        socket.disconnectFromHost();
    }
}

} // namespace gpuready
