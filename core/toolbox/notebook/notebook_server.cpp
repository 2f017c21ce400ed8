#include "core/toolbox/notebook/notebook_server.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/base/text/decoding.h"
#include "core/base/threads.h"
#include "core/platform/desktop.h"
#include "core/platform/private_file.h"
#include "core/python/environment/child_process.h"
#include "core/python/environment/layer.h"
#include "core/toolbox/editors/environment_names.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QTcpServer>

namespace gpuready {
namespace {

constexpr std::chrono::milliseconds betweenLooks(200);

QUrl serverRoot(const NotebookServer& server) {
    return QString("http://127.0.0.1:%1/").arg(server.port);
}

/// Never through a proxy, which would see the token.
bool serverAccepts(const NotebookServer& server, const QByteArray& verb, const QString& path) {
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(serverRoot(server).resolved(path));
    request.setRawHeader("Authorization", "token " + server.token.toLatin1());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(10'000);
    const QNetworkReply* reply = network.sendCustomRequest(request, verb);
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200;
}

bool isServing(const NotebookServer& server) {
    return isProcessRunning(server.processId) && serverAccepts(server, "GET", "api/status");
}

QString logOfServer(const NotebookServer& server) {
    return server.record + ".log";
}

/// Its record, and each file beside it that is named after it.
void forgetServer(const NotebookServer& server) {
    const QFileInfo record(server.record);
    for (const QFileInfo& file : record.dir().entryInfoList({record.fileName() + '*'})) {
        QFile::remove(file.filePath());
    }
}

Result<> writeServerRecord(const NotebookServer& server, const QProcessEnvironment& variables) {
    return writePrivateFile(server.record, jsonDocument({{"folder", nativePath(server.folder)},
                                                         {"port", server.port},
                                                         {"token", server.token},
                                                         {"variables", variables.keys()}}));
}

QString newToken() {
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    // The letter keeps Jupyter's parser from reading it as a number.
    return 't' + QString::fromLatin1(
                     QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

qint64 freeLoopbackPort() {
    QTcpServer listener;
    listener.setProxy(QNetworkProxy::NoProxy);
    listener.listen(QHostAddress::LocalHost);
    return listener.serverPort();
}

QProcessEnvironment variablesOfServer(const PythonEnvironment& environment) {
    QProcessEnvironment variables =
        withOwnCommand(activated(QProcessEnvironment::systemEnvironment(), environment));
    // Otherwise a kernel named python3 that the user once registered would lead to another Python.
    variables.insert("JUPYTER_PREFER_ENV_PATH", "1");
    // Jupyter looks for its pages and settings beside the interpreter, where a personal
    // environment has only what was added to it.
    if (const QString base = baseOfLayer(environment); !base.isEmpty()) {
        if (!environment.metadataFolders().contains("jupyterlab")) {
            variables.insert("JUPYTERLAB_DIR", nativePath(base + "/share/jupyter/lab"));
        }
        const auto searchBoth = [&](const char* name, const QString& part) {
            QStringList folders{nativePath(environment.folder + part), nativePath(base + part),
                                variables.value(name)};
            folders.removeAll(QString());
            variables.insert(name, folders.join(QDir::listSeparator()));
        };
        searchBoth("JUPYTER_PATH", "/share/jupyter");
        searchBoth("JUPYTER_CONFIG_PATH", "/etc/jupyter");
    }
    return variables;
}

Failed serverDidNotStart(const NotebookServer& server) {
    ProcessOutcome outcome{isProcessRunning(server.processId) ? ProcessOutcome::Ending::TimedOut
                                                              : ProcessOutcome::Ending::Exited};
    outcome.errors =
        decodeText(fileContents(logOfServer(server))).remove('\r').remove(server.token);
    return fail(Failure::Step, error_code::notebookFailed, msg("JupyterLab did not start."),
                msg("Repair the environment, then try again."), outcome.explanation());
}

} // namespace

QUrl NotebookServer::addressOf(const QString& file) const {
    QUrl address = serverRoot(*this);
    address.setPath(file.isEmpty() ? "/lab" : "/lab/tree/" + file);
    address.setQuery("token=" + token);
    return address;
}

std::vector<NotebookServer> notebookServersOf(const PythonEnvironment& environment,
                                              const Home& home) {
    std::vector<NotebookServer> servers;
    for (const QFileInfo& file :
         QDir(home.notebooks()).entryInfoList({tagOf(environment) + "-*.json"})) {
        const Json record = parseJson(fileContents(file.filePath()));
        const JsonReader fields(record);
        const NotebookServer server{file.filePath(),
                                    QDir::fromNativeSeparators(fields["folder"].text()),
                                    fields["port"].number().value_or(0), fields["token"].text(),
                                    fileContents(file.filePath() + ".pid").toLongLong()};
        if (isServing(server)) {
            servers.push_back(server);
        } else if (server.processId != 0 && !isProcessRunning(server.processId)) {
            forgetServer(server);
        }
    }
    return servers;
}

Result<NotebookServer> startNotebookServer(const PythonEnvironment& environment,
                                           const QString& folder, const Home& home,
                                           const std::stop_token& stop) {
    NotebookServer server{.folder = folder, .port = freeLoopbackPort(), .token = newToken()};
    server.record = QString("%1/%2-%3.json")
                        .arg(home.notebooks(), tagOf(environment), QString::number(server.port));
    const QString script = home.notebooks() + "/serve_notebooks.py";
    const QProcessEnvironment variables = variablesOfServer(environment);
    TRY(makeFolder(home.notebooks()));
    TRY(writeFile(script, fileContents(":/probes/serve_notebooks.py")));
    TRY(writePrivateFile(logOfServer(server), {}));
    TRY(writeServerRecord(server, variables));
    const QStringList arguments{nativePath(script), nativePath(server.record),
                                nativePath(logOfServer(server))};
    server.processId = startInBackground({.program = environment.interpreter,
                                          .arguments = arguments,
                                          .environment = variables,
                                          .workingFolder = folder})
                           .value_or(0);
    // Beside the record, which Windows would not let us replace while the server reads it.
    TRY(writeFile(server.record + ".pid", QByteArray::number(server.processId)));

    // The first start compiles its modules, while a virus scanner reads each of them.
    const QDeadlineTimer patience(std::chrono::minutes(5));
    while (!isServing(server)) {
        if (!isProcessRunning(server.processId) || patience.hasExpired()) {
            return serverDidNotStart(server);
        }
        if (!sleepFor(betweenLooks, stop)) {
            return cancelled();
        }
    }
    return server;
}

Result<qsizetype> stopNotebookServers(const PythonEnvironment& environment, const Home& home) {
    const std::vector<NotebookServer> servers = notebookServersOf(environment, home);
    for (const NotebookServer& server : servers) {
        serverAccepts(server, "POST", "api/shutdown");
        const QDeadlineTimer patience(std::chrono::minutes(1));
        while (isProcessRunning(server.processId)) {
            if (patience.hasExpired()) {
                return fail(Failure::Step, error_code::notebookRunning,
                            msg("JupyterLab has not shut down."),
                            msg("Choose File, then Shut Down, in JupyterLab itself."));
            }
            sleepFor(betweenLooks, {});
        }
        forgetServer(server);
    }
    return std::ssize(servers);
}

} // namespace gpuready
