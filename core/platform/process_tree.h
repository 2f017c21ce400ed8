// Ends a process together with all that it started.
#pragma once

#include <QProcess>

#include <cstdint>
#include <memory>

namespace gpuready {

/// Starts a process so that it and everything it starts can be ended together, and so that it
/// does not outlive this program.
class ProcessTree {
public:
    /// A user's job may read the terminal and hears Ctrl-C, and all that it leaves running ends
    /// with the tree. There is one at a time.
    enum class Role : std::uint8_t { Helper, UsersJob };

    /// `process` has its program set and must outlive the tree.
    explicit ProcessTree(QProcess& process, Role role = Role::Helper);
    void kill();
    /// For a user's job: passes on the Ctrl-C that this program has heard.
    void interrupt();
    /// For a user's job, now and then: clears away its orphans that have ended.
    void tend();

private:
    QProcess& process_;
    std::shared_ptr<void> job_; ///< Ends what is left of the tree as it goes.
};

} // namespace gpuready
