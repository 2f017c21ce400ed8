#include "core/install/plan/release_distance.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Measures the versions of one package against one specifier.
class Ruler {
public:
    /// `known` are the package's versions in the catalog.
    Ruler(const QList<Version>& known, const Specifier& asked) {
        for (const Version& version : known) {
            lastMinors_[version[0]] = std::max(lastMinors_.value(version[0]), version[1]);
        }
        // A range begins and ends at one of its bounds, or in the series beside it.
        QList<Version> series = known;
        for (const Version& bound : asked.bounds()) {
            series << bound << Version::of({bound[0], bound[1] + 1})
                   << Version::of({bound[0], std::max(0, bound[1] - 1)});
        }
        std::ranges::copy_if(series, std::back_inserter(wanted_), [&](const Version& it) {
            return asked.allowsAnyBetween(Version::of({it[0], it[1]}),
                                          Version::of({it[0], it[1], highestPatch}));
        });
        // Clauses that contradict each other still say roughly what was meant.
        if (wanted_.isEmpty()) {
            wanted_ = asked.bounds();
        }
    }

    qint64 distanceTo(const Version& version) const {
        qint64 least = std::numeric_limits<int>::max();
        for (const Version& wanted : wanted_) {
            least = std::min(least, std::abs(placeOf(wanted) - placeOf(version)));
        }
        return least;
    }

private:
    static constexpr int highestPatch = 1'000'000'000;

    /// Counts minor versions through the major ones, so that 2.0 comes directly after 1.13.
    qint64 placeOf(const Version& version) const {
        qint64 place = 0;
        for (auto it = lastMinors_.cbegin(); it != lastMinors_.cend(); ++it) {
            if (version[0] < it.key()) {
                break;
            }
            if (version[0] == it.key() && it.key() == lastMinors_.lastKey()) {
                return place + version[1];
            }
            if (version[0] == it.key()) {
                return place + std::min(version[1], it.value());
            }
            place += it.value() + 1;
        }
        return place;
    }

    QMap<int, int> lastMinors_; ///< By major version.
    QList<Version> wanted_;
};

/// Empty if the release has no such companion.
Version companionVersion(const Release& release, const QString& package) {
    const auto found = std::ranges::find(release.companions, package, &Companion::package);
    return found == release.companions.end() ? Version() : found->version;
}

qint64 distanceOfCompanions(const Release& release, const WantedFramework& request) {
    qint64 sum = 0;
    for (auto it = request.companions.cbegin(); it != request.companions.cend(); ++it) {
        QList<Version> known;
        for (const Release& other : request.framework->releases) {
            known.append(companionVersion(other, it.key()));
        }
        sum += Ruler(known, it.value()).distanceTo(companionVersion(release, it.key()));
    }
    return sum;
}

/// Never one after the catalogued patch, which may not exist.
std::optional<Version> nearestPatch(const Release& release, const WantedFramework& request) {
    const Version& listed = release.version;
    for (const Specifier& limit : {request.versions, request.versions.exclusions()}) {
        for (int patch = listed[2]; patch >= 0; --patch) {
            Version version = Version::of({listed[0], listed[1], patch});
            if (limit.allows(version) && request.stack->frameworkVersions.allows(version)) {
                return version;
            }
        }
    }
    return std::nullopt;
}

} // namespace

QList<Version> releasesNearestFirst(const WantedFramework& request, OsFamily os) {
    struct Measured {
        Version version;
        qint64 byFramework = 0;
        qint64 byCompanions = 0;
    };
    QList<Version> known;
    for (const Release& release : request.framework->releases) {
        known.append(release.version);
    }
    const Ruler ruler(known, request.askedVersions);
    std::vector<Measured> releases;
    for (const Release& release : request.framework->releases) {
        if (const auto patch = nearestPatch(release, request); patch && release.exists[os]) {
            releases.push_back(
                {*patch, ruler.distanceTo(*patch), distanceOfCompanions(release, request)});
        }
    }
    std::ranges::stable_sort(releases, {}, [](const Measured& it) {
        return std::pair(it.byFramework, it.byCompanions);
    });
    QList<Version> versions;
    for (const Measured& release : releases) {
        versions.append(release.version);
    }
    return versions;
}

} // namespace gpuready
