#include "core/install/resolve/sources.h"

#include "core/base/log.h"
#include "core/base/threads.h"
#include "core/fetch/http/probe.h"
#include "core/python/packages/package_tool.h"

#include <algorithm>

namespace gpuready {
namespace {

constexpr std::size_t pagesAtOnce = 8;

QString hostOf(const QUrl& url) {
    return url.authority().section('@', -1);
}

} // namespace

Sources::Sources(const Answers& answers, const Catalog& catalog, std::stop_token stop)
    : mirrors_(catalog.mirrors), namedIndex_(answers.indexUrl),
      ranksBySpeed_(answers.mirror.isEmpty()), stop_(std::move(stop)) {
    std::ranges::stable_partition(mirrors_,
                                  [&](const Mirror& it) { return it.id == answers.mirror; });
    if (answers.mirror == officialMirror) {
        std::erase_if(mirrors_, [](const Mirror& it) { return it.id != officialMirror; });
    }
}

Artifact Sources::withMirrors(Artifact artifact) const {
    QList<QUrl> urls;
    for (const Mirror& mirror : mirrors_) {
        for (const QUrl& origin : artifact.urls) {
            const QString address = origin.toString(QUrl::FullyEncoded);
            if (mirror.id == officialMirror) {
                urls.append(origin);
            }
            for (auto it = mirror.filePrefixes.cbegin(); it != mirror.filePrefixes.cend(); ++it) {
                if (address.startsWith(it.key())) {
                    urls.append(QUrl(it.value() + address.mid(it.key().size())));
                }
            }
        }
    }
    for (const QUrl& origin : artifact.urls) {
        if (!urls.contains(origin)) {
            urls.append(origin);
        }
    }
    artifact.urls = urls;
    return artifact;
}

QList<QUrl> Sources::ranked(const QList<QUrl>& urls) const {
    return ranksBySpeed_ ? fastestFirst(urls, stop_) : urls;
}

std::vector<std::pair<QString, WheelSource>> Sources::wheelSources(const QString& id) const {
    std::vector<std::pair<QString, WheelSource>> found;
    for (const Mirror& mirror : mirrors_) {
        if (namedIndex_.isEmpty() && mirror.wheelSources.contains(id)) {
            found.emplace_back(mirror.id, mirror.wheelSources[id]);
        }
    }
    return found;
}

Result<> Sources::findIndexes(const QString& interpreter) {
    if (std::exchange(hasLookedForIndexes_, true)) {
        return {};
    }
    QStringList candidates{namedIndex_};
    if (namedIndex_.isEmpty()) {
        std::ranges::transform(mirrors_, std::back_inserter(candidates), &Mirror::index);
    }
    candidates.removeAll(QString());
    if (const qsizetype at = candidates.indexOf("default"); at >= 0) {
        const auto index = defaultIndexOf(interpreter, stop_);
        if (!index && candidates.size() == 1) {
            return Failed(index.error());
        }
        candidates[at] = defaultIndex_ = index.value_or(QString());
        candidates.removeAll(QString());
    }
    rankIndexes(candidates);
    if (indexes_.isEmpty() && waitForSilentHosts()) {
        rankIndexes(candidates);
    }
    if (stop_.stop_requested()) {
        return cancelled();
    }
    return {};
}

void Sources::rankIndexes(const QStringList& candidates) {
    // Every index has pip, and its wheel is large enough to time.
    QList<QUrl> pages;
    for (const QString& index : candidates) {
        pages.append(packagePage(index, "pip"));
    }
    loadPages(pages);
    QList<QUrl> samples;
    QList<std::pair<QString, QUrl>> answering;
    for (const QString& index : candidates) {
        const std::vector<Link>& files = links(packagePage(index, "pip"));
        if (!deadHosts_.contains(hostOf(index))) {
            answering.append({index, files.empty() ? QUrl() : files.back().file.urls.first()});
        }
        if (!files.empty()) {
            samples.append(files.back().file.urls.first());
        }
    }
    samples = ranked(samples);
    std::ranges::stable_sort(answering, {}, [&](const auto& index) {
        return static_cast<std::size_t>(samples.indexOf(index.second));
    });
    for (const auto& [index, sample] : answering) {
        indexes_.append(index);
    }
}

/// A host is hurried only while there are others to turn to and it has never answered.
TransferResult<std::vector<Link>> Sources::fetchPage(const QUrl& page) const {
    const bool wasWaitedFor = hostsWaitedFor_.contains(hostOf(page));
    const bool isPatient =
        !namedIndex_.isEmpty() || !ranksBySpeed_ || provenHosts_.contains(hostOf(page));
    const std::chrono::seconds patience = isPatient ? std::chrono::seconds(20) : probePatience;
    auto links = fetchLinkPage(page, patience, stop_);
    for (int retry = 1;
         retry <= 2 && !links && links.error().worthRetrying &&
         !(wasWaitedFor && links.error().wasSilent) && (isPatient || links.error().status != 0);
         ++retry) {
        const auto wait = std::max(std::chrono::seconds(retry), links.error().retryAfter);
        if (wait > patience || !sleepFor(wait, stop_)) {
            break;
        }
        links = fetchLinkPage(page, patience, stop_);
    }
    return links;
}

void Sources::loadPages(const QList<QUrl>& pages) {
    std::vector<std::pair<QUrl, TransferResult<std::vector<Link>>>> fetches;
    for (const QUrl& page : pages) {
        if (pages_.try_emplace(page).second && !deadHosts_.contains(hostOf(page))) {
            fetches.emplace_back().first = page;
        }
    }
    forEachInParallel(fetches.size(), pagesAtOnce, [&](std::size_t index) {
        fetches[index].second = fetchPage(fetches[index].first);
    });
    for (auto& [page, links] : fetches) {
        if (links) {
            pages_[page] = std::move(*links);
            provenHosts_.append(hostOf(page));
        } else if (links.error().status == 403) {
            // A ban, or just a page that is not there: PyTorch's own index answers so for both.
            refusals_.insert(hostOf(page), links.error().cause);
        } else if (links.error().status != 404) {
            giveUpOn(page, links.error());
        }
    }
}

std::vector<Message> Sources::troubles() const {
    std::vector<Message> all;
    for (const QString& host : deadHosts_.keys()) {
        all.insert(all.end(), {verbatim(host), deadHosts_[host]});
    }
    for (const QString& host : refusals_.keys()) {
        if (!provenHosts_.contains(host)) {
            all.insert(all.end(), {verbatim(host), refusals_[host]});
        }
    }
    return all;
}

const std::vector<Link>& Sources::links(const QUrl& page) {
    static const std::vector<Link> none;
    loadPages({page});
    return deadHosts_.contains(hostOf(page)) ? none : pages_[page];
}

void Sources::giveUpOn(const QUrl& url, const TransferFailure& failure) {
    const QString host = hostOf(url);
    if (deadHosts_.contains(host)) {
        return;
    }
    logLine("giving up on " + host + ": " + translated(failure.cause));
    deadHosts_[host] = failure.cause;
    if (failure.wasSilent && !hostsWaitedFor_.contains(host)) {
        silentAddresses_.append(url);
    }
}

bool Sources::waitForSilentHosts() {
    const QList<QUrl> silent = std::exchange(silentAddresses_, {});
    for (const QUrl& url : silent) {
        const QString host = hostOf(url);
        logLine("asking " + host + " again, with patience");
        bePatientWith(url);
        hostsWaitedFor_.append(host);
        deadHosts_.remove(host);
        std::erase_if(pages_, [&](const auto& page) {
            return hostOf(page.first) == host && page.second.empty();
        });
    }
    return !silent.isEmpty() && !stop_.stop_requested();
}

QString folderOfBuild(const WheelSource& source, const QString& build) {
    const QString url = QString(source.url).replace("{build}", build);
    return url.endsWith('/') ? url : url + '/';
}

QUrl pageOfBuild(const WheelSource& source, const QString& build, const QString& package) {
    const QString folder = folderOfBuild(source, build);
    return source.flat ? QUrl(folder) : packagePage(folder, package);
}

void keepToHost(Artifact& file, const WheelSource& source, const QString& build) {
    const QUrl beside(folderOfBuild(source, build) + QString(file.fileName).replace('+', "%2B"));
    const QUrl linked = file.urls.first();
    const bool isPublishers =
        source.fileHosts.contains(hostOf(linked)) && linked.scheme() == beside.scheme();
    if (linked.authority() != beside.authority() && !isPublishers) {
        file.urls.resize(file.sha256.isEmpty() ? 0 : 1);
        file.urls.prepend(beside);
    }
}

} // namespace gpuready
