#include "core/system/worker/admin_worker.h"

#include "core/base/log.h"
#include "core/platform/pipe_peer.h"
#include "core/system/worker/admin_work.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QUuid>

namespace gpuready {
namespace {

constexpr qint64 longestLine = 1 << 20;

/// Null once the other end has gone.
Json receive(QLocalSocket& pipe) {
    while (!pipe.canReadLine()) {
        if (pipe.bytesAvailable() > longestLine || !pipe.waitForReadyRead(-1)) {
            return {};
        }
    }
    return parseJson(pipe.readLine());
}

void send(QLocalSocket& pipe, const Json& message) {
    pipe.write(jsonLine(message));
    while (pipe.bytesToWrite() > 0 && pipe.waitForBytesWritten(-1)) {
    }
}

/// The name is on the command line that the administrator approves, and so tells the worker whom to
/// serve, however Windows arranges the parents of elevated processes.
QString pipeNameStart(qint64 server) {
    return "gpuready-" + QString::number(server) + '-';
}

/// Null unless the process that the name says is at the other end.
std::unique_ptr<QLocalSocket> connectToAsker(const QString& pipeName) {
    auto pipe = std::make_unique<QLocalSocket>();
    pipe->connectToServer(pipeName);
    if (!pipe->waitForConnected() ||
        !pipeName.startsWith(pipeNameStart(serverProcessOf(pipe->socketDescriptor())))) {
        return nullptr;
    }
    return pipe;
}

Failed workerLost() {
    return fail(Failure::Step, error_code::elevationFailed,
                msg("The helper with administrator rights ended before it answered."),
                msg("Check whether a virus scanner stopped it, and run this again."));
}

} // namespace

AdminWorker::AdminWorker(bool mayPrompt, std::stop_token stop)
    : mayPrompt_(mayPrompt), stop_(std::move(stop)) {}

Result<> AdminWorker::start() {
    constexpr int pollMilliseconds = 100;
    if (!mayPrompt_) {
        return silentModeLacksRights();
    }
    const QString name = pipeNameStart(QCoreApplication::applicationPid()) +
                         QUuid::createUuid().toString(QUuid::Id128);
    if (!server_.listen(name)) {
        return workerLost();
    }
    logLine("starting the elevated worker");
    const ElevatedProcess worker = TRY(startElevated(
        QCoreApplication::applicationFilePath(), QStringList{workerCommand, name} + vouchedFor_));
    QObject::connect(&server_, &QLocalServer::newConnection, [this, worker] {
        while (QLocalSocket* caller = server_.nextPendingConnection()) {
            if (worker.isClientOf(caller->socketDescriptor())) {
                pipe_ = caller;
            } else {
                caller->abort();
            }
        }
    });
    while (pipe_ == nullptr && worker.isRunning() && !stop_.stop_requested()) {
        server_.waitForNewConnection(pollMilliseconds);
    }
    if (stop_.stop_requested()) {
        return cancelled();
    }
    if (pipe_ == nullptr) {
        return workerLost();
    }
    return {};
}

Result<> AdminWorker::getRights() {
    if (isElevated()) {
        return {};
    }
    if (!started_) {
        started_ = start();
    }
    return *started_;
}

Result<Json> AdminWorker::perform(const QString& kind, const QString& run, Json request) {
    TRY(getRights());
    request["kind"] = kind;
    request["run"] = run;
    Json reply;
    if (isElevated()) {
        reply = performAdminWork(request, vouchedFor_);
    } else {
        constexpr int patienceMilliseconds = 5000;
        while (pipe_ == nullptr && server_.waitForNewConnection(patienceMilliseconds)) {
        }
        if (const std::unique_ptr<QLocalSocket> pipe(std::exchange(pipe_, nullptr)); pipe) {
            send(*pipe, request);
            reply = receive(*pipe);
        }
    }
    logLine("as administrator, " + kind + ": " + QString::fromUtf8(jsonLine(reply)));
    if (reply.contains("error")) {
        return Failed(reply["error"].get<Error>());
    }
    if (!reply.is_object()) {
        return workerLost();
    }
    return reply;
}

Failed silentModeLacksRights() {
    return fail(Failure::Step, error_code::adminNeeded,
                msg("This step needs administrator rights, and silent mode never asks."),
                msg("Run it from an administrator's prompt, or as SYSTEM."));
}

bool serveAdminWork(const QString& pipeName, const QStringList& vouchedFor) {
    std::unique_ptr<QLocalSocket> pipe = connectToAsker(pipeName);
    if (!pipe) {
        return false;
    }
    // Each request has a connection of its own. Qt reads a used one from a pool's thread, and under
    // Wine that read fails when the idle thread ends.
    while (pipe) {
        const Json request = receive(*pipe);
        if (!request.is_object()) {
            break;
        }
        // Before the work, after which the asker may be gone and its id be another's.
        auto next = connectToAsker(pipeName);
        send(*pipe, performAdminWork(request, vouchedFor));
        pipe->waitForDisconnected(-1);
        pipe = std::move(next);
    }
    return true;
}

} // namespace gpuready
