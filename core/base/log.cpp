#include "core/base/log.h"

#include "core/base/files/files.h"
#include "core/base/text/secrets.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <mutex>

namespace gpuready {
namespace {

constexpr qsizetype logsKept = 50;

constexpr QByteArrayView sealLabel = "End of the log. SHA-256 of the text above: ";

QByteArray sealOf(QByteArrayView text) {
    return sealLabel.toByteArray() +
           QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

bool isUnchangedLog(const QString& path) {
    const QByteArray contents = fileContents(path);
    const qsizetype start = contents.lastIndexOf(sealLabel);
    return start >= 0 && contents.mid(start).trimmed() == sealOf(contents.left(start));
}

struct OpenLog {
    OpenLog() = default;
    ~OpenLog() { close(); }
    Q_DISABLE_COPY_MOVE(OpenLog)

    void close() {
        if (file.isOpen()) {
            file.write(sealOf(fileContents(file.fileName())) + '\n');
            file.close();
        }
    }

    std::mutex mutex;
    QFile file;
};

OpenLog& openLog() {
    static OpenLog log;
    return log;
}

} // namespace

QStringList logsIn(const QString& folder) {
    static const QRegularExpression ourName(R"(\A\d{8}-\d{6}-\d+-[a-z]+\.log\z)");
    const QDir logs(folder);
    QStringList paths;
    for (const QString& name :
         logs.entryList(QDir::Files, QDir::Name | QDir::Reversed).filter(ourName)) {
        paths.append(logs.filePath(name));
    }
    return paths;
}

QString startLog(const QString& folder, const QString& command) {
    const QDir logs(folder);
    logs.mkpath(".");
    for (const QString& old : logsIn(folder).mid(logsKept - 1)) {
        if (isUnchangedLog(old)) {
            QFile::remove(old);
        }
    }
    OpenLog& log = openLog();
    const std::scoped_lock lock(log.mutex);
    log.close();
    log.file.setFileName(logs.filePath(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") +
                                       QString::number(QCoreApplication::applicationPid()) + '-' +
                                       command + ".log"));
    return log.file.open(QIODevice::Append | QIODevice::Text) ? log.file.fileName() : QString();
}

void logLine(const QString& text) {
    OpenLog& log = openLog();
    const std::scoped_lock lock(log.mutex);
    if (log.file.isOpen()) {
        const QString time = QTime::currentTime().toString("HH:mm:ss.zzz ");
        const QString line =
            withEachMasked(withoutPasswords(text.trimmed()), tokensInAddresses(text));
        log.file.write((time + line + '\n').toUtf8());
        log.file.flush();
    }
}

void logError(const Error& error) {
    logLine(error.code + ": " + causeText(error));
}

void logCommandLine(const QString& heading, const QStringList& arguments) {
    const QStringList own = arguments.mid(0, arguments.indexOf("--"));
    QStringList shown{heading};
    for (const QString& argument : own) {
        shown.append(argument.contains('\n') ? "<script>" : shownAddress(argument));
    }
    logLine((shown + commandWithoutSecrets(arguments.mid(own.size()))).join(' '));
}

} // namespace gpuready
