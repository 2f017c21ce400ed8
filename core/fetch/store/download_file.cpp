#include "core/fetch/store/download_file.h"

#include "core/base/files/files.h"
#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/fetch/http/http.h"
#include "core/fetch/store/transfer.h"

#include <QFileInfo>

#include <algorithm>

namespace gpuready {
namespace {

using Clock = std::chrono::steady_clock;

struct MirrorState {
    QUrl url;
    int failures = 0;
    bool abandoned = false;
    bool takesOneConnection = false;
    Clock::time_point notBefore;
    Message lastCause;
    int lastStatus = 0;
};

class FileDownload {
public:
    FileDownload(const Artifact& artifact, const QString& target, const DownloadSettings& settings,
                 const ByteProgress& progress, std::stop_token stop)
        : artifact_(artifact), settings_(settings), progress_(progress), stop_(std::move(stop)),
          partial_(target, artifact.sha256, settings.follower) {
        for (const QUrl& url : artifact.urls) {
            mirrors_.push_back({.url = url});
        }
    }

    Result<QString> run() {
        TRY(partial_.open());
        auto sha256 = tryMirrors();
        if (!sha256) {
            partial_.close();
            return sha256;
        }
        TRY(partial_.moveToTarget());
        return sha256;
    }

private:
    Result<QString> tryMirrors() {
        TRY(requireFreeSpace(QFileInfo(partial_.path()).path(),
                             artifact_.size.value_or(0) - partial_.finished().size()));
        while (MirrorState* mirror = nextMirror()) {
            const auto wait = mirror->notBefore - std::min(mirror->notBefore, Clock::now());
            if (!sleepFor(std::chrono::ceil<std::chrono::milliseconds>(wait), stop_)) {
                return cancelled();
            }
            const qint64 furthest = std::max(furthest_, partial_.finished().size());
            const auto sha256 = TRY(attempt(*mirror));
            if (sha256) {
                return *sha256;
            }
            furthest_ = std::max(furthest, partial_.finished().size());
            noteFailure(*mirror, sha256.error(), furthest_ > furthest);
        }
        if (noRoom_) {
            return Failed(*noRoom_);
        }
        return everyMirrorFailed();
    }

    /// An untried mirror comes before waiting for one that has failed, or has asked for a pause.
    MirrorState* nextMirror() {
        const auto now = Clock::now();
        const auto next = std::ranges::min_element(mirrors_, {}, [&](const MirrorState& mirror) {
            const auto paused = pausedUntil(mirror.url);
            return std::pair(mirror.abandoned,
                             paused > now ? std::max(paused, mirror.notBefore) : mirror.notBefore);
        });
        return next == mirrors_.end() || next->abandoned ? nullptr : &*next;
    }

    void noteFailure(MirrorState& mirror, const TransferFailure& failure, bool madeProgress) const {
        mirror.failures = madeProgress ? 1 : mirror.failures + 1;
        if (failure.wasSilent) {
            bePatientWith(mirror.url);
        }
        mirror.lastCause = failure.cause;
        mirror.lastStatus = failure.status;
        mirror.abandoned = !failure.worthRetrying ||
                           mirror.failures >= settings_.triesWithoutProgress ||
                           failure.retryAfter > longestRetryAfter;
        mirror.notBefore = Clock::now() + settings_.backOff(mirror.failures, failure.retryAfter);
    }

    /// The outer failure, such as a full disk, is not the mirror's and ends the whole download.
    Result<TransferResult<QString>> attempt(MirrorState& mirror) {
        DownloadSettings settings = settings_;
        if (mirror.takesOneConnection) {
            settings.connections = 1;
        }
        const auto outcome =
            Transfer(artifact_, mirror.url, partial_, settings).run(progress_, stop_);
        if (outcome.localError) {
            return Failed(*outcome.localError);
        }
        if (stop_.stop_requested()) {
            return cancelled();
        }
        if (outcome.rangesMisbehaved) {
            mirror.takesOneConnection = true;
        }
        if (outcome.noRoom) {
            noRoom_ = outcome.noRoom;
        }
        if (outcome.failure) {
            return TransferResult<QString>(tl::unexpected(*outcome.failure));
        }
        const QString sha256 = TRY(partial_.finishHash(stop_));
        const Message flaw = flawOfFinishedFile(sha256);
        if (flaw.isEmpty()) {
            return TransferResult<QString>(sha256);
        }
        if (stop_.stop_requested()) {
            return cancelled();
        }
        logLine(translated(flaw));
        partial_.restart();
        // After a join the damage may be in the earlier part, so this mirror gets a clean try.
        if (outcome.sawTwoVersions) {
            mirror.takesOneConnection = true;
        }
        return TransferResult<QString>(
            tl::unexpected(TransferFailure{flaw, outcome.joined || outcome.sawTwoVersions}));
    }

    Message flawOfFinishedFile(const QString& sha256) {
        if (artifact_.sha256.isEmpty() && settings_.checkUnhashed) {
            if (const auto checked = settings_.checkUnhashed(partial_.path(), stop_); !checked) {
                const Error& error = checked.error();
                return error.details.empty() ? error.message : error.details.front();
            }
        } else if (!artifact_.sha256.isEmpty() && sha256 != artifact_.sha256) {
            sawWrongHash_ = true;
            return msg("Its copy has the SHA-256 %1, not %2, and was discarded.")
                .with(sha256, artifact_.sha256);
        }
        return {};
    }

    [[nodiscard]] Failed everyMirrorFailed() const {
        std::vector<Message> details;
        for (const MirrorState& mirror : mirrors_) {
            details.push_back(verbatim(shownUrl(mirror.url)));
            details.push_back(mirror.lastCause);
        }
        Failed failed = fail(
            Failure::Step, sawWrongHash_ ? error_code::hashMismatch : error_code::downloadFailed,
            msg("%1 could not be downloaded.").with(artifact_.fileName),
            sawWrongHash_ ? msg("Check the expected hash, or try another mirror.")
                          : msg("Check the connection and run it again: the download "
                                "continues where it stopped."),
            details);
        failed.value().download = {artifact_.fileName,
                                   mirrors_.empty() ? 0 : mirrors_.back().lastStatus};
        return failed;
    }

    const Artifact& artifact_;
    const DownloadSettings& settings_;
    const ByteProgress& progress_;
    std::stop_token stop_;
    PartialFile partial_;
    std::vector<MirrorState> mirrors_;
    qint64 furthest_ = 0;
    bool sawWrongHash_ = false;
    std::optional<Error> noRoom_;
};

} // namespace

Result<QString> downloadFile(const Artifact& artifact, const QString& target,
                             const DownloadSettings& settings, const ByteProgress& progress,
                             const std::stop_token& stop) {
    return FileDownload(artifact, target, settings, progress, stop).run();
}

} // namespace gpuready
