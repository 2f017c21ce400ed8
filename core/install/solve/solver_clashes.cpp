#include "core/install/solve/solver.h"

namespace gpuready {
namespace {

/// The first day after `day` on which a file came out that could be used. Invalid if none did.
QDate firstUsableAfter(const QDate& day, const std::vector<ListedRelease>& releases,
                       const Specifier& limits, const WheelTarget& target, bool mayBuild) {
    QDate first;
    for (const ListedRelease& release : releases) {
        if (!limits.allows(release.version) || (release.isPrerelease() && limits.isEmpty())) {
            continue;
        }
        QDate published;
        if (const Link* wheel = release.wheelFor(target)) {
            published = wheel->uploaded;
        } else if (mayBuild && release.hasSource()) {
            published = release.published();
        }
        if (published > day && (!first.isValid() || published < first)) {
            first = published;
        }
    }
    return first;
}

/// The first release from the specifier's bounds on that has a wheel. Null if there is none.
const ListedRelease* nearestWithWheel(const std::vector<ListedRelease>& releases,
                                      const Specifier& versions, const WheelTarget& target) {
    const QList<Version> bounds = versions.bounds();
    const auto found = std::ranges::find_if(releases, [&](const ListedRelease& it) {
        return !bounds.isEmpty() && it.version >= std::ranges::max(bounds) &&
               !versions.allows(it.version) && !it.isPrerelease() &&
               it.isOfferedTo(target.python) && it.wheelFor(target) != nullptr;
    });
    return found == releases.end() ? nullptr : &*found;
}

} // namespace

bool Solver::giveWay() {
    return excludeUnavailable() || allowLaterVersions() || withdrawOwnWishes();
}

bool Solver::excludeUnavailable() {
    bool changed = false;
    for (const QString& package : trial_.clash.words()) {
        const Unavailable* row = catalog_.packages.whyUnavailable(package, target_.os);
        if (row == nullptr || trial_.query.excluded.contains(package)) {
            continue;
        }
        trial_.query.excluded.append(package);
        std::erase_if(trial_.lines, [&](const Requirement& it) { return it.name == package; });
        trial_.leftOut.push_back({package, row->why.with(package)});
        if (!row->counterpart.isEmpty() &&
            pairings_.mismatch(row->counterpart, {}, plan_.main().build).isEmpty()) {
            trial_.lines.push_back({.name = row->counterpart});
        }
        changed = true;
    }
    return changed;
}

/// Each package moves only as far as it must: to its first wheel, then a year on, then to the
/// framework's time, and then to today.
bool Solver::allowLaterVersions() {
    const QDate asOf = trial_.query.asOf;
    const QStringList brought = catalog_.findStack(plan_.main().framework)->brings;
    const QStringList tooNew = trial_.clash.tooNew();
    QStringList packages = tooNew + trial_.clash.withoutWheel();
    packages.removeDuplicates();
    bool changed = false;
    for (const QString& package : packages) {
        const QDate now = dateOf(package);
        if (!now.isValid() || trial_.triedWheels.contains(package)) {
            continue;
        }
        const bool mayBuild = !trial_.query.wheelsOnly.contains(package);
        const QDate first = firstUsableAfter(now, solving_.pages.releasesOf(package),
                                             limitsOn(package), target_, mayBuild);
        if (!first.isValid() && !tooNew.contains(package)) {
            continue;
        }
        QList<QDate> stages{asOf.addYears(1), plan_.main().build.released.addDays(daysOfPatches)};
        if (now == asOf && (!tooNew.contains(package) || !limitsOn(package).isEmpty())) {
            stages = {first};
        }
        stages.removeIf([&](const QDate& it) { return it <= now || it < first; });
        std::ranges::sort(stages);
        trial_.query.laterDates[package] =
            QDir::match(brought, package) ? QDate() : stages.value(0);
        changed = true;
    }
    return changed;
}

bool Solver::withdrawOwnWishes() {
    const Clash& clash = trial_.clash;
    for (const QString& package :
         trial_.triedWheels + trial_.limits.keys() + trial_.addedForImports) {
        if (!clash.mentions(package)) {
            continue;
        }
        trial_.givenUp.append(package);
        trial_.limits.remove(package);
        if (trial_.triedWheels.removeAll(package) > 0) {
            trial_.query.wheelsOnly.removeAll(package);
        }
        if (trial_.addedForImports.removeAll(package) > 0) {
            std::erase_if(trial_.lines, [&](const Requirement& it) { return it.name == package; });
        }
        return true;
    }
    const auto isMentioned = [&](const QString& pin) {
        return clash.mentions(packageNamedIn(pin));
    };
    return trial_.softPins.removeIf(isMentioned) > 0;
}

bool Solver::changeALine() {
    constexpr std::size_t mostChanges = 60;
    if (trial_.changes.size() >= mostChanges) {
        return false;
    }
    bool changed = false;
    for (const Requirement& line : std::vector(trial_.lines)) {
        if (const Message cause = isFramework(line.name) ? Message() : whyUnusable(line);
            !cause.isEmpty()) {
            change(line, cause);
            changed = true;
        }
    }
    if (changed) {
        return true;
    }
    std::vector<Requirement> suspects = trial_.lines;
    std::erase_if(suspects, [&](const Requirement& it) { return !trial_.clash.mentions(it.name); });
    if (suspects.empty()) {
        return false;
    }
    // A pin gives way before a package does, and the older of two pins before the newer.
    const auto rankOf = [&](const Requirement& line) {
        const ListedRelease* newest = newestAllowed(line.name);
        return std::tuple(line.specifier.isEmpty(),
                          newest == nullptr ? QDate() : newest->published(), line.name);
    };
    const Requirement line = std::ranges::min(suspects, {}, rankOf);
    change(line, causeOfClash(line));
    return true;
}

void Solver::change(const Requirement& line, const Message& cause) {
    std::erase_if(trial_.lines, [&](const Requirement& it) { return it.text() == line.text(); });
    const Requirement bare{.name = line.name, .extras = line.extras};
    const bool isDropped = line.specifier.isEmpty() || !whyUnusable(bare).isEmpty();
    if (!isDropped) {
        trial_.lines.push_back(bare);
        // uv keeps a preferred version if it will do.
        if (const ListedRelease* nearest =
                nearestWithWheel(solving_.pages.releasesOf(line.name), line.specifier, target_)) {
            trial_.query.basics.installed[line.name] = nearest->version.text();
            if (const QDate now = dateOf(line.name); now.isValid()) {
                trial_.query.laterDates[line.name] =
                    std::max(now, nearest->wheelFor(target_)->uploaded);
            }
        }
    }
    const auto earlier = std::ranges::find_if(
        trial_.changes, [&](const LineChange& it) { return it.line.name == line.name; });
    if (earlier != trial_.changes.end() && line.specifier.isEmpty()) {
        earlier->isDropped = true;
        return;
    }
    QStringList ours = catalog_.findStack(plan_.main().framework)->companionPackages();
    ours.append(plan_.main().build.package);
    trial_.changes.push_back({line, cause, trial_.clash.reasoning(ours), isDropped});
}

/// Empty if the index has a file that the line allows, and that can be used here.
Message Solver::whyUnusable(const Requirement& line) const {
    const QString shown = line.shownText();
    if (!line.address.isEmpty()) {
        const bool fits = wheelFits(QUrl(line.address).fileName(), target_);
        return fits ? Message()
                    : msg("%1 is not for Python %2, which the rest needs.")
                          .with(shown, target_.python.first(2));
    }
    if (trial_.askedOfMakers.contains(line.name) && trial_.triedWheels.contains(line.name)) {
        return {};
    }
    const std::vector<ListedRelease>& releases = solving_.pages.releasesOf(line.name);
    if (releases.empty()) {
        return msg("The package index has no package named %1.").with(line.name);
    }
    const bool mayBuild = !catalog_.packages.neverBuilt.contains(line.name);
    const QString tag = line.specifier.exactVersion().localTag();
    bool isListed = false;
    bool isForSystem = false;
    for (const ListedRelease& release : releases) {
        const bool hasTag =
            tag.isEmpty() || std::ranges::any_of(release.files, [&](const Link& it) {
                return it.file.fileName.contains('+' + tag);
            });
        if (!hasTag || (!release.version.isEmpty() && !line.specifier.allows(release.version))) {
            continue;
        }
        if (release.wheelFor(target_) != nullptr || (mayBuild && release.hasSource())) {
            return {};
        }
        isListed = true;
        isForSystem =
            isForSystem || std::ranges::any_of(release.files, [&](const Link& it) {
                return isWheel(it.file.fileName) && isWheelForSystem(it.file.fileName, target_.os);
            });
    }
    if (!isListed) {
        return msg("The package index has no version that meets %1.").with(shown);
    }
    if (!isForSystem) {
        return msg("%1 is not published for this PC's system.").with(shown);
    }
    return msg("%1 has no ready-made wheel for Python %2, which the rest needs.")
        .with(shown, target_.python.first(2));
}

Message Solver::causeOfClash(const Requirement& line) const {
    const Clash& clash = trial_.clash;
    const QString shown = line.shownText();
    for (const Requirement& other : trial_.lines) {
        if (other.text() != line.text() && clash.mentions(other.name) &&
            (other.name == line.name || !other.specifier.isEmpty())) {
            return msg("%1 and %2 cannot be installed together.").with(shown, other.shownText());
        }
    }
    for (const Requirement& limit : solving_.request.project.constraints) {
        if (clash.mentions(limit.name)) {
            return msg("%1 and %2 cannot be installed together.").with(shown, limit.shownText());
        }
    }
    const Component& main = plan_.main();
    const bool isAboutPins = std::ranges::any_of(main.build.pins, [&](const QString& it) {
        return clash.mentions(packageNamedIn(it)) && !clash.isAboutPython();
    });
    if (clash.mentions(main.build.package) || isAboutPins) {
        for (const Requirement& asked : solving_.request.answers.packages) {
            if (asked.name == main.build.package && !asked.specifier.exactVersion().isEmpty() &&
                asked.specifier.allows(main.build.version)) {
                return msg("%1 and %2 cannot be installed together.")
                    .with(shown, asked.shownText());
            }
        }
        if (main.usesCuda()) {
            return msg("%1 is not compatible with any %2 that the answers allow and the %3 can "
                       "run.")
                .with(shown, main.title, main.gpus.join(", "));
        }
        return msg("%1 is not compatible with any %2 that the answers allow.")
            .with(shown, main.title);
    }
    for (const Requirement& other : trial_.lines) {
        if (other.name != line.name && clash.mentions(other.name)) {
            return msg("%1 and %2 cannot be installed together.").with(shown, other.shownText());
        }
    }
    if (const QStringList lacking = clash.withoutWheel(); !lacking.isEmpty()) {
        return msg("%1 needs a version of %2 that has no ready-made wheel for Python %3 on this "
                   "system.")
            .with(shown, lacking.first(), target_.python.first(2));
    }
    return msg("%1 needs packages that are not available for Python %2 on this system.")
        .with(shown, target_.python.first(2));
}

/// A later change may have removed the cause of an earlier one.
Result<> Solver::takeBackNeedlessChanges(Versions& versions) {
    constexpr std::size_t mostWorthTrying = 8;
    if (trial_.changes.size() < 2 || trial_.changes.size() > mostWorthTrying) {
        return {};
    }
    for (const LineChange& made : std::vector(trial_.changes.begin(), trial_.changes.end() - 1)) {
        if (!whyUnusable(made.line).isEmpty()) {
            continue;
        }
        const Trial before = trial_;
        trial_.lines.push_back(made.line);
        std::erase_if(trial_.changes,
                      [&](const LineChange& it) { return it.line.text() == made.line.text(); });
        if (const auto other = TRY(settle(false))) {
            versions = *other;
        } else {
            trial_ = before;
        }
    }
    return {};
}

} // namespace gpuready
