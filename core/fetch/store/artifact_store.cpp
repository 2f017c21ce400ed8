#include "core/fetch/store/artifact_store.h"

#include "core/base/threads.h"
#include "core/fetch/http/link_page.h"
#include "core/fetch/store/user_files.h"

namespace gpuready {
namespace {

constexpr std::size_t filesAtOnce = 6;

QList<QUrl> copiesOnOtherIndexes(const Artifact& artifact, const DownloadSettings& settings,
                                 const std::stop_token& stop) {
    QList<QUrl> urls;
    for (const QUrl& page : artifact.listedOn) {
        for (const Link& link :
             fetchLinkPage(page, settings.stallTimeout, stop).value_or(std::vector<Link>())) {
            if (link.file.fileName == artifact.fileName) {
                urls += link.file.urls;
            }
        }
    }
    return urls;
}

/// Unpacking such a wheel keeps a processor busy for seconds.
bool isLargeWheel(const Artifact& artifact) {
    return artifact.isWantedUnpacked && artifact.size.value_or(0) > 100'000'000;
}

/// With more than there are processors, none would be ready early to be compiled meanwhile.
std::size_t largeWheelsAtOnce() {
    return std::clamp<std::size_t>(static_cast<std::size_t>(QThread::idealThreadCount()), 2,
                                   filesAtOnce);
}

QString resultKey(const Artifact& artifact) {
    return artifact.distinctName() + '#' + artifact.sha256;
}

} // namespace

ArtifactStore::ArtifactStore(const QString& cacheFolder, const QStringList& from,
                             DownloadSettings settings, Supervision supervision)
    : cache_(cacheFolder), userFiles_(userFilesIn(from)), settings_(std::move(settings)),
      supervision_(std::move(supervision)),
      passOnStop_(supervision_.stop, [this] { stop_.request_stop(); }) {}

ArtifactStore::~ArtifactStore() {
    stop_.request_stop();
    for (const auto& thread : threads_) {
        thread->wait();
    }
}

void ArtifactStore::prefetch(const std::vector<Artifact>& artifacts) {
    struct Job {
        Artifact artifact;
        int turn = 0;
        std::promise<Result<StoredFile>> promise;
    };
    const auto largeWheels = std::make_shared<std::vector<Job>>();
    const auto others = std::make_shared<std::vector<Job>>();
    for (const Artifact& artifact : artifacts) {
        if (!results_.contains(resultKey(artifact))) {
            std::vector<Job>& jobs = isLargeWheel(artifact) ? *largeWheels : *others;
            jobs.push_back({artifact, ++turnsGiven_});
            results_[resultKey(artifact)] = jobs.back().promise.get_future();
            meter_.expect(artifact.fileName, cache_.seemsToHold(artifact) ? 0 : artifact.size);
        }
    }
    const auto start = [this](const std::shared_ptr<std::vector<Job>>& jobs, std::size_t atOnce) {
        if (jobs->empty()) {
            return;
        }
        threads_.emplace_back(QThread::create([this, jobs, atOnce] {
            forEachInParallel(jobs->size(), atOnce, [&](std::size_t index) {
                auto& [artifact, turn, promise] = (*jobs)[index];
                auto stored = artifact.isWantedUnpacked ? fetchUnpacked(artifact, turn)
                                                        : fetch(artifact, turn);
                report(meter_.finish(artifact.fileName));
                promise.set_value(std::move(stored));
            });
        }));
        threads_.back()->start();
    };
    start(others, filesAtOnce);
    start(largeWheels, largeWheelsAtOnce());
}

Result<StoredFile> ArtifactStore::get(const Artifact& artifact) {
    prefetch({artifact});
    auto stored = results_[resultKey(artifact)].get();
    if (stored && artifact.isWantedUnpacked && !stored->unpacked) {
        // It was fetched for another purpose first.
        results_.remove(resultKey(artifact));
        prefetch({artifact});
        return results_[resultKey(artifact)].get();
    }
    return stored;
}

bool ArtifactStore::hasArrived(const Artifact& artifact) const {
    const auto result = results_.value(resultKey(artifact));
    return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Result<StoredFile> ArtifactStore::fetchUnpacked(const Artifact& artifact, int turn) {
    const QString folder = cache_.unpackedFolder(artifact);
    StoredFile stored{cache_.pathOf(artifact), cache_.expectedSha256(artifact)};
    auto unpacked = UnpackedWheel::find(folder, stored.sha256);
    if (!unpacked) {
        WheelUnpacker unpacker(folder);
        stored = TRY(fetch(artifact, turn, std::bind_front(&WheelUnpacker::add, &unpacker)));
        unpacked = TRY(unpacker.finish(stored.path, stored.sha256, stop_.get_token()));
        cache_.noteUnpacked(stored);
    } else if (!cache_.knownSizeOf(artifact)) {
        stored = TRY(fetch(artifact, turn));
        cache_.noteUnpacked(stored);
    }
    stored.unpacked = std::make_shared<const UnpackedWheel>(std::move(*unpacked));
    return stored;
}

Result<StoredFile> ArtifactStore::fetch(const Artifact& artifact, int turn, HashFollower follower) {
    const std::stop_token stop = stop_.get_token();
    if (auto cached = cache_.find(artifact, stop)) {
        return *cached;
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    Artifact wanted = artifact;
    wanted.sha256 = cache_.expectedSha256(artifact);
    if (const QString copy = userFiles_.value(artifact.fileName); !copy.isEmpty()) {
        wanted.urls.prepend(QUrl::fromLocalFile(copy));
    }
    DownloadSettings settings = settings_;
    settings.turn = turn;
    settings.follower = std::move(follower);
    const auto download = [&] {
        return downloadFile(
            wanted, cache_.incomingPath(artifact), settings,
            [&](qint64 done, std::optional<qint64> size) {
                report(meter_.update(artifact.fileName, done, size));
            },
            stop);
    };
    auto sha256 = download();
    // Other indexes are asked only now, since that costs a page for each file and index.
    if (!sha256 && mirrorsFailed(sha256.error())) {
        wanted.urls = copiesOnOtherIndexes(artifact, settings_, stop);
        if (!wanted.urls.isEmpty()) {
            sha256 = download();
        }
    }
    return cache_.admit(artifact, TRY(std::move(sha256)));
}

void ArtifactStore::report(const std::optional<TransferProgress>& progress) const {
    if (progress) {
        supervision_.report(*progress);
    }
}

} // namespace gpuready
