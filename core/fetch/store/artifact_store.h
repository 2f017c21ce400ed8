// Gives steps their files, which it fetches ahead of time.
#pragma once

#include "core/base/events.h"
#include "core/fetch/store/cache.h"
#include "core/fetch/store/download_file.h"
#include "core/fetch/store/progress_meter.h"

#include <QMap>
#include <QThread>

#include <future>

namespace gpuready {

/// The only place steps get files from: the cache, then the user's own copies, then the network.
/// Its functions belong to one thread; the fetching happens on others.
class ArtifactStore {
public:
    /// `from` lists files and folders that the user has already downloaded.
    ArtifactStore(const QString& cacheFolder, const QStringList& from, DownloadSettings settings,
                  Supervision supervision);
    ~ArtifactStore();
    Q_DISABLE_COPY_MOVE(ArtifactStore)

    /// Starts fetching in the background, in this order: an earlier file has first call on the
    /// connections.
    void prefetch(const std::vector<Artifact>& artifacts);
    /// Whether get() would return at once.
    [[nodiscard]] bool hasArrived(const Artifact& artifact) const;
    /// Waits for a checked copy in the cache.
    [[nodiscard]] Result<StoredFile> get(const Artifact& artifact);

    [[nodiscard]] const Cache& cache() const { return cache_; }
    /// See userFilesIn.
    [[nodiscard]] const QMap<QString, QString>& userFiles() const { return userFiles_; }

private:
    [[nodiscard]] Result<StoredFile> fetch(const Artifact& artifact, int turn,
                                           HashFollower follower = {});
    [[nodiscard]] Result<StoredFile> fetchUnpacked(const Artifact& artifact, int turn);
    void report(const std::optional<TransferProgress>& progress) const;

    Cache cache_;
    QMap<QString, QString> userFiles_;
    DownloadSettings settings_;
    Supervision supervision_;
    std::stop_source stop_;
    std::stop_callback<std::function<void()>> passOnStop_;
    ProgressMeter meter_;
    int turnsGiven_ = 0;
    QHash<QString, std::shared_future<Result<StoredFile>>> results_;
    std::vector<std::unique_ptr<QThread>> threads_;
};

} // namespace gpuready
