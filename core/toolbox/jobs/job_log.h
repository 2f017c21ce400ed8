// Writes a job's output to its log.
#pragma once

#include "core/base/files/home.h"
#include "core/platform/console.h"
#include "core/toolbox/jobs/job.h"
#include "core/toolbox/jobs/settled_lines.h"

#include <QElapsedTimer>
#include <QFile>

#include <map>

namespace gpuready {

/// A job's output, each line written as soon as it is whole. Unlike GPU Ready's own logs, these are
/// the user's, and old ones are never deleted.
class JobLog {
public:
    [[nodiscard]] Result<> open(const Job& job, const Home& home);
    [[nodiscard]] QString path() const { return file_.fileName(); }
    /// A full disk is no reason to stop the job.
    [[nodiscard]] bool isIncomplete() const { return isIncomplete_; }

    void add(Stream stream, const QByteArray& bytes);
    /// A line of our own, with the time.
    void note(const QString& text);
    /// Gives the end of what this try of the job has printed.
    [[nodiscard]] QString endTry();

private:
    void keep(const QByteArray& lines);
    /// Many scripts print their arguments.
    [[nodiscard]] QByteArray masked(QByteArray lines) const;
    void write(const QByteArray& lines);

    QFile file_;
    QByteArrayList secrets_;
    std::map<Stream, SettledLines> streams_;
    QByteArray tail_;
    QElapsedTimer sinceWritten_;
    bool isIncomplete_ = false;
};

/// Empty if the job has not run yet.
[[nodiscard]] QString newestLogOf(const Job& job, const Home& home);

} // namespace gpuready
