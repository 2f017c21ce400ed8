#include "core/toolbox/jobs/job_log.h"

#include "core/base/files/files.h"
#include "core/base/text/secrets.h"
#include "core/install/run/workspace.h"
#include "core/platform/private_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace gpuready {
namespace {

constexpr qsizetype tailBytes = 1 << 18;
constexpr qint64 millisecondsBetweenBars = 60'000;
/// A shorter one would also be found in ordinary words and numbers.
constexpr qsizetype shortestMaskedSecret = 6;

QString jobLogFolder(const Home& home) {
    return home.root + "/job-logs";
}

} // namespace

Result<> JobLog::open(const Job& job, const Home& home) {
    if (job.logFile.isEmpty()) {
        TRY(enterHome(home));
        file_.setFileName(
            jobLogFolder(home) + QDateTime::currentDateTime().toString("/yyyyMMdd-HHmmss-") +
            QString::number(QCoreApplication::applicationPid()) + '.' + job.name + ".log");
    } else {
        file_.setFileName(job.logFile);
    }
    QDir().mkpath(QFileInfo(path()).path());
    // Private, since a job may print secrets. If it cannot be made, opening it says why.
    if (!file_.exists()) {
        std::ignore = createPrivateFile(path());
    }
    for (const QString& secret : secretsInCommand(job.command)) {
        if (secret.size() >= shortestMaskedSecret) {
            secrets_.append(secret.toUtf8());
        }
    }
    if (!file_.open(QIODevice::Append | QIODevice::Text | QIODevice::Unbuffered)) {
        return fail(Failure::Input, error_code::writeFailed,
                    msg("%1 could not be written.").with(nativePath(path())),
                    msg("Name another file with --log."), {verbatim(file_.errorString())});
    }
    sinceWritten_.start();
    return {};
}

void JobLog::add(Stream stream, const QByteArray& bytes) {
    keep(streams_[stream].add(bytes));
    // An unfinished bar is written now and then, so that the log shows how far it has got.
    if (sinceWritten_.hasExpired(millisecondsBetweenBars)) {
        write(streams_[stream].unfinished());
    }
}

void JobLog::note(const QString& text) {
    const QString time = QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss");
    write(("[GPU Ready " + time + "] " + text.trimmed() + '\n').toUtf8());
}

QString JobLog::endTry() {
    for (const auto& [stream, lines] : std::exchange(streams_, {})) {
        keep(lines.unfinished());
    }
    return QString::fromUtf8(std::exchange(tail_, {}).right(tailBytes));
}

void JobLog::keep(const QByteArray& lines) {
    write(lines);
    tail_ += masked(lines);
    if (tail_.size() > 2 * tailBytes) {
        tail_ = tail_.right(tailBytes);
    }
}

QByteArray JobLog::masked(QByteArray lines) const {
    for (const QByteArray& secret : secrets_) {
        lines.replace(secret, maskedSecret);
    }
    return lines;
}

void JobLog::write(const QByteArray& lines) {
    if (!lines.isEmpty()) {
        const QByteArray shown = masked(lines);
        if (file_.write(shown) != shown.size()) {
            isIncomplete_ = true;
        }
        sinceWritten_.start();
    }
}

QString newestLogOf(const Job& job, const Home& home) {
    if (!job.logFile.isEmpty()) {
        return QFileInfo::exists(job.logFile) ? job.logFile : QString();
    }
    const QFileInfoList logs =
        QDir(jobLogFolder(home)).entryInfoList({"*." + job.name + ".log"}, QDir::Files, QDir::Name);
    return logs.isEmpty() ? QString() : logs.last().filePath();
}

} // namespace gpuready
