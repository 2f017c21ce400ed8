#include "core/install/resolve/wheel_holders.h"

#include "core/base/threads.h"
#include "core/fetch/http/probe.h"

#include <algorithm>

namespace gpuready {
namespace {

struct Holder {
    QString mirror;
    Lock wheels;
    TransferResult<Probe> probe;
};

std::vector<Holder> holdersOf(Resolving& resolving, const Candidate& candidate) {
    Sources& sources = resolving.sources;
    const auto places = sources.wheelSources(candidate.wheelSource);
    QList<QUrl> pages;
    for (const auto& [mirror, source] : places) {
        pages.append(pageOfBuild(source, candidate.build, candidate.package));
    }
    sources.loadPages(pages);

    std::vector<Holder> holders;
    for (const auto& place : places) {
        const auto linksOf = [&](const QString& package) {
            return sources.links(pageOfBuild(place.second, candidate.build, package));
        };
        if (auto wheels = wheelsAmong(linksOf, candidate, true, resolving.target)) {
            for (LockedPackage& wheel : *wheels) {
                keepToHost(wheel.file, place.second, candidate.build);
                if (!candidate.buildInVersion) {
                    wheel.file.variant = candidate.build;
                }
            }
            holders.push_back({place.first, std::move(*wheels)});
        }
    }
    return holders;
}

/// Leaves the address that answered first in each wheel's list.
void probe(Holder& holder, const Cache& cache, const std::stop_token& stop) {
    // A host's speed does not matter for a wheel that is already here.
    const qint64 bytes = cache.seemsToHold(holder.wheels.front().file) ? 1 : probeBytes;
    const QList<QUrl>& urls = holder.wheels.front().file.urls;
    holder.probe = probeUrl(urls.first(), stop, bytes);
    if (!holder.probe && urls.size() > 1) {
        if (const auto second = probeUrl(urls.last(), stop, bytes)) {
            holder.probe = second;
            for (LockedPackage& wheel : holder.wheels) {
                std::ranges::reverse(wheel.file.urls);
            }
        }
    }
}

/// A page may list what its server will not give, so each is asked for the wheel itself.
void keepThoseThatDeliver(std::vector<Holder>& holders, Resolving& resolving) {
    forEachInParallel(holders.size(), holders.size(), [&](std::size_t index) {
        probe(holders[index], resolving.store.cache(), resolving.supervision.stop);
    });
    std::erase_if(holders, [&](const Holder& holder) {
        if (!holder.probe && holder.probe.error().status != 404) {
            resolving.sources.giveUpOn(holder.wheels.front().file.urls.first(),
                                       holder.probe.error());
        }
        return !holder.probe;
    });
    if (resolving.sources.ranksBySpeed()) {
        std::ranges::stable_sort(holders, std::greater(),
                                 [](const Holder& it) { return it.probe->bytesPerSecond; });
    }
}

/// The best holder's wheels, with the others as their mirrors and the publisher's hashes.
FrameworkWheels merged(const std::vector<Holder>& holders, const Candidate& candidate) {
    FrameworkWheels found{.candidate = candidate, .byAddress = true};
    for (const Holder& holder : holders) {
        for (const LockedPackage& wheel : holder.wheels) {
            const auto known = std::ranges::find(found.wheels, wheel.name, &LockedPackage::name);
            if (known == found.wheels.end()) {
                found.wheels.push_back(wheel);

            } else if (known->file.fileName == wheel.file.fileName) {
                known->file.urls += wheel.file.urls;
                if (!wheel.file.sha256.isEmpty() &&
                    (holder.mirror == officialMirror || known->file.sha256.isEmpty())) {
                    known->file.sha256 = wheel.file.sha256;
                }
            }
        }
    }
    return found;
}

/// By the best holder, on one connection.
bool isCrawling(const Holder& holder, const Cache& cache) {
    constexpr double leastBytesPerSecond = 500'000;
    constexpr double longestSeconds = 120;
    const double speed = holder.probe->bytesPerSecond;
    const auto bytes = static_cast<double>(holder.probe->fileSize.value_or(0));
    const bool isSlow = speed < leastBytesPerSecond;
    const bool takesLong = bytes > speed * longestSeconds;
    return isSlow && takesLong && !cache.seemsToHold(holder.wheels.front().file);
}

const Holder& fastestOf(const std::vector<Holder>& holders) {
    return *std::ranges::max_element(holders, {},
                                     [](const Holder& it) { return it.probe->bytesPerSecond; });
}

/// A short probe of a distant host mostly times the handshake, so this one is longer.
double steadySpeedOf(const Holder& holder, const std::stop_token& stop) {
    constexpr qint64 bytes = 8LL << 20;
    return probeUrl(holder.wheels.front().file.urls.first(), stop, bytes)
        .value_or(Probe())
        .bytesPerSecond;
}

std::optional<FrameworkWheels> fasterAmong(std::span<const Candidate> candidates,
                                           const std::vector<Holder>& slow, Resolving& resolving) {
    constexpr std::size_t mostBuildsAsked = 8;
    constexpr double leastGain = 4;
    const std::stop_token& stop = resolving.supervision.stop;
    QStringList timed;
    std::ranges::transform(slow, std::back_inserter(timed), &Holder::mirror);
    for (const Candidate& candidate :
         candidates.first(std::min(candidates.size(), mostBuildsAsked))) {
        std::vector<Holder> holders = holdersOf(resolving, candidate);
        if (std::ranges::all_of(holders,
                                [&](const Holder& it) { return timed.contains(it.mirror); })) {
            continue;
        }
        std::ranges::transform(holders, std::back_inserter(timed), &Holder::mirror);
        keepThoseThatDeliver(holders, resolving);
        if (!holders.empty() && steadySpeedOf(fastestOf(holders), stop) >
                                    leastGain * steadySpeedOf(fastestOf(slow), stop)) {
            std::ranges::stable_sort(holders, std::greater(),
                                     [](const Holder& it) { return it.probe->bytesPerSecond; });
            return merged(holders, candidate);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Lock> wheelsAmong(const LinksOf& linksOf, const Candidate& candidate, bool tagged,
                                const WheelTarget& target) {
    std::vector<WantedCompanion> wanted{{candidate.package, {candidate.version}}};
    wanted.insert(wanted.end(), candidate.companions.begin(), candidate.companions.end());
    Lock wheels;
    for (const WantedCompanion& package : wanted) {
        const std::vector<Link> links = linksOf(package.package);
        const std::size_t before = wheels.size();
        for (const Version& version : package.versions) {
            const QString text = tagged ? candidate.wheelVersion(package, version) : version.text();
            const auto file = bestFile(links, package.package, text, target);
            if (file && wheels.size() == before) {
                wheels.push_back({package.package, text, *file, true});
            }
        }
        if (wheels.size() == before && !package.optional) {
            return std::nullopt;
        }
    }
    return wheels;
}

std::optional<FrameworkWheels>
onFrameworkIndexes(Resolving& resolving, std::span<const Candidate> candidates, bool mayPassOver) {
    for (std::size_t at = 0; at < candidates.size() && !resolving.supervision.stop.stop_requested();
         ++at) {
        const Candidate& candidate = candidates[at];
        std::vector<Holder> holders = holdersOf(resolving, candidate);
        keepThoseThatDeliver(holders, resolving);
        if (holders.empty()) {
            continue;
        }
        if (mayPassOver && isCrawling(fastestOf(holders), resolving.store.cache())) {
            if (auto faster = fasterAmong(candidates.subspan(at + 1), holders, resolving)) {
                faster->warnings.push_back(
                    msg("%1 %2 is skipped, because its servers deliver only %3 a second here. To "
                        "wait for it, ask for that version.")
                        .with(candidate.package, candidate.wheelVersion(candidate.version),
                              sizeText(
                                  static_cast<qint64>(fastestOf(holders).probe->bytesPerSecond))));
                return faster;
            }
        }
        return merged(holders, candidate);
    }
    return std::nullopt;
}

} // namespace gpuready
