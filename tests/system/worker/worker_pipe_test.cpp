#include "core/platform/process.h"
#include "core/system/worker/admin_worker.h"
#include "tests/support/helpers.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QUuid>

namespace gpuready {
namespace {

/// Serves a pipe whose name says that `parent` does, and asks a worker for one step.
QByteArray workersReply(qint64 parent) {
    const QString name =
        "gpuready-" + QString::number(parent) + '-' + QUuid::createUuid().toString(QUuid::Id128);
    QLocalServer server;
    EXPECT_TRUE(server.listen(name));
    QProcess worker;
    worker.start(QCoreApplication::applicationFilePath(), {"--child", "serve", name});
    EXPECT_TRUE(server.waitForNewConnection(60'000));
    QByteArray reply;
    if (QLocalSocket* pipe = server.nextPendingConnection()) {
        pipe->write(jsonLine({{"kind", "none"}}));
        pipe->waitForBytesWritten();
        pipe->waitForReadyRead();
        reply = pipe->readAll();
        pipe->abort();
    }
    server.close();
    EXPECT_TRUE(worker.waitForFinished());
    EXPECT_EQ(worker.exitCode(), reply.isEmpty() ? 1 : 0);
    return reply;
}

} // namespace

TEST(WorkerPipe, TheWorkerServesOnlyTheProcessThatAskedForIt) {
    const qint64 self = QCoreApplication::applicationPid();
    EXPECT_THAT(workersReply(self).toStdString(), HasSubstr("unknown-step"));
    EXPECT_EQ(workersReply(self * 10), "");
}

} // namespace gpuready
