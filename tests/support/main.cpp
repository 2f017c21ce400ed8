#include "core/platform/console.h"
#include "core/platform/process.h"
#include "core/system/worker/admin_worker.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocalSocket>
#include <QThread>
#include <gtest/gtest.h>

namespace {

/// The process tests start this program again as their child.
int actAsChild(const QStringList& arguments) {
    const QString& act = arguments.first();
    if (act == "echo") {
        gpuready::writeTo(gpuready::Stream::Output, arguments.mid(1).join('|'));
        gpuready::writeTo(gpuready::Stream::Errors, "complaint");
        return 7;
    }
    if (act == "serve") {
        return gpuready::serveAdminWork(arguments[1], {}) ? 0 : 1;
    }
    if (act == "pose-as-worker") {
        QLocalSocket pipe;
        pipe.connectToServer(arguments[1]);
        pipe.write("{\"forged\": true}\n");
        pipe.waitForBytesWritten();
        pipe.waitForReadyRead();
        return pipe.error() == QLocalSocket::ServerNotFoundError ? 1 : 0;
    }
    if (act == "spawn") {
        QProcess grandchild;
        grandchild.start(QCoreApplication::applicationFilePath(),
                         {"--child", "tick", arguments[1]});
        grandchild.waitForFinished(-1);
    }
    QFile ticks(arguments[1]);
    for (int count = 0; count < 3000 && ticks.open(QIODevice::Append); ++count) {
        ticks.write(".");
        ticks.close();
        QThread::msleep(20);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == "--child") {
        return actAsChild(arguments.mid(2));
    }
    // AdminWorker starts this program too. A stranger then gets to its pipe first.
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == gpuready::workerCommand) {
        const int stranger = QProcess::execute(QCoreApplication::applicationFilePath(),
                                               {"--child", "pose-as-worker", arguments[2]});
        return stranger == 0 ? actAsChild({"serve", arguments[2]}) : 1;
    }
    // The developer's own proxy must not get the tests' loopback traffic.
    qputenv("no_proxy", "127.0.0.1");
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
