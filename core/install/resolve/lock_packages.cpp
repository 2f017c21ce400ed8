#include "core/install/resolve/lock_parts.h"

#include "core/install/resolve/wheel_stub.h"
#include "core/python/environment/environment.h"

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

bool isPresent(const QString& name, const QString& version, const OtherPackages& others) {
    return others.present.contains(name) && versionOfMetadata(others.present[name]) == version;
}

/// Shows uv the packages that no index may have, such as a framework's build for the card.
Result<QList<QUrl>> foldersOfStubs(Resolving& resolving, const OtherPackages& others) {
    QList<QUrl> folders;
    if (!others.present.isEmpty()) {
        folders.append(TRY(stubsOfInstalled(others.present, resolving)));
    }
    for (const Artifact& wheel : resolving.bundledWheels.value_or(std::vector<Artifact>())) {
        if (!isPresent(packageOfFile(wheel.fileName), versionOfFile(wheel.fileName), others)) {
            folders.append(TRY(stubOf(wheel, resolving))
                               .adjusted(QUrl::RemoveFilename | QUrl::StripTrailingSlash));
        }
    }
    return folders;
}

Result<Lock> filesOf(Resolving& resolving, const QMap<QString, QString>& versions, Lock lock,
                     const QString& index) {
    Sources& sources = resolving.sources;
    QStringList names = versions.keys();
    for (const LockedPackage& wheel : lock) {
        names.removeAll(wheel.name);
    }
    QList<QUrl> pages;
    for (const QString& name : names) {
        pages.append(packagePage(index, name));
    }
    if (!index.isEmpty()) {
        sources.loadPages(pages);
    }

    for (const QString& name : names) {
        if (const auto file =
                bestFile(resolving.bundledLinks(), name, versions[name], resolving.target)) {
            lock.push_back({name, versions[name], *file});
            continue;
        }
        // The index first: it has a hash for the user's copy to be checked against.
        std::vector<Link> links;
        if (!index.isEmpty()) {
            links = sources.links(packagePage(index, name));
        }
        std::ranges::copy(resolving.userLinks(), std::back_inserter(links));
        const auto file = bestFile(links, name, versions[name], resolving.target, true);
        if (!file) {
            return indexLacksFile(name, versions[name], resolving);
        }
        lock.push_back({name, versions[name], *file});
        TRY(vouchForUserFile(lock.back(), resolving.supervision.stop));
    }
    return lock;
}

/// Wheels only at first, or the newest version would win even where it must be compiled. Soft pins
/// are given up before that.
std::vector<VersionQuery> queriesToTry(VersionQuery query, const QStringList& softPins,
                                       bool mayNeedSource) {
    std::vector<VersionQuery> queries;
    for (const bool allowSource : {false, true}) {
        if (allowSource && !mayNeedSource) {
            break;
        }
        query.allowSource = allowSource;
        if (!softPins.isEmpty()) {
            queries.emplace_back(query).requirements += softPins;
        }
        queries.push_back(query);
    }
    return queries;
}

Result<Lock> lockOn(Resolving& resolving, VersionQuery query, const QStringList& softPins,
                    const Lock& frameworks, const OtherPackages& others) {
    if (shouldLockPip(resolving, query.index)) {
        query.requirements.append("pip");
    }
    Result<QMap<QString, QString>> versions;
    for (const VersionQuery& attempt : queriesToTry(query, softPins, others.allowsSource)) {
        versions = resolving.tool().pickVersions(resolving.interpreter, attempt,
                                                 resolving.supervision.stop);
        if (versions || versions.error().kind != Failure::NoFit) {
            break;
        }
    }
    QMap<QString, QString> needed = TRY(std::move(versions));
    needed.removeIf([&](const QMap<QString, QString>::iterator& it) {
        return isPresent(it.key(), it.value(), others);
    });
    return filesOf(resolving, needed, frameworks, query.index);
}

/// One that has a framework comes first. With none, the user's own files must do.
QStringList indexesToTry(const Sources& sources, const std::vector<FrameworkWheels>& frameworks) {
    QStringList indexes = sources.indexes();
    for (const FrameworkWheels& framework : std::views::reverse(frameworks)) {
        if (indexes.removeOne(framework.index)) {
            indexes.prepend(framework.index);
        }
    }
    if (indexes.isEmpty()) {
        return {QString()};
    }
    return indexes.mid(0, indexesTried);
}

} // namespace

Result<LockedPackages> lockPackages(Resolving& resolving,
                                    const std::vector<FrameworkWheels>& frameworks,
                                    const OtherPackages& others) {
    auto [query, softPins, wheels] = TRY(queryFor(resolving, frameworks, others));

    query.folders += TRY(foldersOfStubs(resolving, others));
    std::optional<Error> firstError;
    for (const QString& index : indexesToTry(resolving.sources, frameworks)) {
        query.index = index;
        auto lock = lockOn(resolving, query, softPins, wheels, others);
        if (lock) {
            addSizesAndMirrors(*lock, resolving, index);
            return LockedPackages{std::move(*lock), index};
        }
        if (lock.error().kind == Failure::Cancelled) {
            return cancelled();
        }
        firstError = firstError.value_or(lock.error());
    }
    if ((resolving.sources.indexes().isEmpty() && !resolving.bundledWheels) || !firstError) {
        return noIndexAnswered(resolving);
    }
    return Failed(*firstError);
}

} // namespace gpuready
