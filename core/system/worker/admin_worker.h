// Starts the elevated worker, and talks to it.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"
#include "core/platform/elevation.h"

#include <QLocalServer>

#include <stop_token>

namespace gpuready {

/// The hidden command under which both programs call serveAdminWork().
inline constexpr const char* workerCommand = "worker";

/// Gets steps done with administrator rights, while the rest of the run stays with the user. The
/// first step starts an elevated copy of this program, so there is one prompt however many follow.
class AdminWorker {
public:
    AdminWorker(bool mayPrompt, std::stop_token stop);

    /// Names archives that the built-in catalog may not know. They go on the command line that the
    /// administrator approves, so this has no effect once the worker has started.
    void vouchFor(const QString& sha256) { vouchedFor_.append(sha256); }
    /// Asks for the rights, unless they were given or refused already.
    [[nodiscard]] Result<> getRights();
    /// See performAdminWork. Once it has begun, a stop waits for it.
    [[nodiscard]] Result<Json> perform(const QString& kind, const QString& run, Json request);

private:
    [[nodiscard]] Result<> start();

    QStringList vouchedFor_;
    std::optional<Result<>> started_;
    bool mayPrompt_;
    std::stop_token stop_;
    QLocalServer server_;
    QLocalSocket* pipe_ = nullptr; ///< Owned by server_.
};

/// What a step that needs the rights gives in silent mode.
[[nodiscard]] Failed silentModeLacksRights();

/// The worker's whole life: it answers each JSON line on the named pipe until that closes.
[[nodiscard]] bool serveAdminWork(const QString& pipeName, const QStringList& vouchedFor);

} // namespace gpuready
