#include "core/platform/process_tree.h"

#include "core/base/files/files.h"

#include <QDir>
#include <QSet>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gpuready {
namespace {

QSet<pid_t> ownChildren() {
    QSet<pid_t> children;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
        // "id (name) state parent …", where the name may hold anything.
        const QByteArray stat = fileContents("/proc/" + id + "/stat");
        if (stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toInt() == getpid()) {
            children.insert(id.toInt());
        }
    }
    return children;
}

/// What Windows has a job object for. While it lives, the job's orphans become our children, also
/// those that left its process group. If we are killed, a shell sees its input end, and ends the
/// group.
class JobGuard {
public:
    JobGuard() {
        watchdog_.setChildProcessModifier([] { setsid(); });
        watchdog_.start("/bin/sh",
                        {"-c", R"(read -r group && { read -r _; kill -s KILL -- "-$group"; })"});
        watchdog_.waitForStarted();
        others_ = ownChildren();
        prctl(PR_SET_CHILD_SUBREAPER, 1);
    }
    Q_DISABLE_COPY_MOVE(JobGuard)

    ~JobGuard() {
        for (QSet<pid_t> left; !(left = ownChildren() - others_).isEmpty();) {
            for (const pid_t orphan : left) {
                // One that became root through sudo cannot be ended, nor waited for.
                if (::kill(orphan, SIGKILL) != 0 || waitpid(orphan, nullptr, 0) != orphan) {
                    others_.insert(orphan);
                }
            }
        }
        prctl(PR_SET_CHILD_SUBREAPER, 0);
        watchdog_.kill();
        watchdog_.waitForFinished();
    }

    void watch(pid_t group) {
        group_ = group;
        if (group > 0) {
            watchdog_.write(QByteArray::number(group) + '\n');
            watchdog_.waitForBytesWritten();
        }
    }

    void reapOrphans() const {
        for (const pid_t child : ownChildren() - others_) {
            if (child != group_) {
                waitpid(child, nullptr, WNOHANG);
            }
        }
    }

private:
    QProcess watchdog_;
    QSet<pid_t> others_; ///< Our children from before the job, which are left alone.
    pid_t group_ = 0;
};

void signalGroupOf(const QProcess& process, int signal) {
    if (const auto group = static_cast<pid_t>(process.processId()); group > 0) {
        killpg(group, signal);
    }
}

} // namespace

ProcessTree::ProcessTree(QProcess& process, Role role) : process_(process) {
    const auto guard = role == Role::UsersJob ? std::make_shared<JobGuard>() : nullptr;
    process.setChildProcessModifier([role] {
        // A mere group would be in the terminal's background, and be stopped when it read there.
        if (role == Role::UsersJob) {
            setsid();
        } else {
            setpgid(0, 0);
        }
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    process.start();
    if (guard) {
        process.waitForStarted();
        guard->watch(static_cast<pid_t>(process.processId()));
        job_ = guard;
    }
}

void ProcessTree::kill() {
    signalGroupOf(process_, SIGKILL);
    process_.kill();
}

void ProcessTree::interrupt() {
    signalGroupOf(process_, SIGINT);
}

void ProcessTree::tend() {
    std::static_pointer_cast<JobGuard>(job_)->reapOrphans();
}

} // namespace gpuready
