#include "core/base/threads.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/resolving.h"
#include "core/platform/sha256.h"
#include "core/python/environment/receipt.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// A mirror that lags or fails is not the last word, but each further one costs a whole resolve.
constexpr qsizetype indexesTried = 3;

/// A user's own file has no publisher's hash, so its RECORD is checked and its own hash taken.
Result<> vouchForUserFile(LockedPackage& package, const std::stop_token& stop) {
    package.hashPublished = !package.file.sha256.isEmpty();
    if (const QUrl url = package.file.urls.first(); url.isLocalFile()) {
        if (isWheel(package.file.fileName)) {
            TRY(checkWheelRecord(url.toLocalFile(), stop));
        }
        package.file.sha256 = TRY(sha256OfFile(url.toLocalFile(), stop));
    }
    return {};
}

/// The folders of the user's wheels. Those that a browser renamed go through the cache, which
/// gives them back their names.
Result<QList<QUrl>> userFolders(Resolving& resolving, const Lock& framework) {
    QList<QUrl> folders;
    const auto add = [&](const QString& file) {
        if (const QUrl folder = QUrl::fromLocalFile(QFileInfo(file).path());
            !folders.contains(folder)) {
            folders.append(folder);
        }
    };
    for (const LockedPackage& wheel : framework) {
        if (wheel.file.urls.first().isLocalFile()) {
            add(TRY(resolving.store.get(wheel.file)).path);
        }
    }
    for (const Link& link : resolving.userLinks()) {
        add(link.file.urls.first().toLocalFile());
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
        // The index first: it has a hash for the user's copy to be checked against.
        std::vector<Link> links;
        if (!index.isEmpty()) {
            links = sources.links(packagePage(index, name));
        }
        std::ranges::copy(resolving.userLinks(), std::back_inserter(links));
        const auto file = bestFile(links, name, versions[name], resolving.target, true);
        if (!file) {
            return fail(Failure::Step, error_code::noSource,
                        msg("The index has no file for %1 %2.").with(name, versions[name]),
                        msg("Check the connection and run it again, or try another mirror."),
                        sources.troubles());
        }
        lock.push_back({name, versions[name], *file});
        TRY(vouchForUserFile(lock.back(), resolving.supervision.stop));
    }
    return lock;
}

/// Sizes are needed to check the disk first, and an index's HTML form gives none.
void addSizesAndMirrors(Lock& lock, const Resolving& resolving, const QString& chosenIndex) {
    forEachInParallel(lock.size(), 8, [&](std::size_t at) {
        Artifact& file = lock[at].file;
        if (!file.size) {
            file.size = resolving.store.cache().knownSizeOf(file);
        }
        for (qsizetype url = 0; !file.size && url < file.urls.size(); ++url) {
            file.size =
                probeUrl(file.urls[url], resolving.supervision.stop, 1).value_or(Probe()).fileSize;
        }
        for (const QString& index : resolving.sources.indexes()) {
            if (index != chosenIndex) {
                file.listedOn.append(packagePage(index, lock[at].name));
            }
        }
    });
}

QMap<QString, QString> installedIn(const Resolving& resolving) {
    if (resolving.environment.isEmpty()) {
        return {};
    }
    return PythonEnvironment::at(resolving.environment).installedPackages();
}

/// Leaves out those of a package that the user has installed or upgraded.
QStringList softPinsToApply(QStringList pins, const Resolving& resolving) {
    const auto installed = installedIn(resolving);
    if (installed.isEmpty()) {
        return pins;
    }
    const auto environment = PythonEnvironment::at(resolving.environment);
    const auto receipt = readReceipt(environment);
    const auto isUsersChoice = [&](const QString& name) {
        if (!installed.contains(name)) {
            return false;
        }
        if (!receipt) {
            return !environment.ours;
        }
        const auto locked = std::ranges::find(receipt->lock, name, &LockedPackage::name);
        return !environment.ours || locked == receipt->lock.end() ||
               locked->version != installed[name];
    };
    pins.removeIf([&](const QString& pin) {
        return isUsersChoice(Requirement::parse(pin).value_or(Requirement()).name);
    });
    return pins;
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

/// An environment of ours gets the index's pip. Any other keeps the one that it has.
bool shouldLockPip(Resolving& resolving, const QString& index) {
    if (installedIn(resolving).contains("pip") &&
        !PythonEnvironment::at(resolving.environment).ours) {
        return false;
    }
    const auto links = index.isEmpty() ? resolving.userLinks()
                                       : resolving.sources.links(packagePage(index, "pip"));
    return std::ranges::any_of(links,
                               [](const Link& it) { return it.file.fileName.startsWith("pip-"); });
}

Result<Lock> lockOn(Resolving& resolving, VersionQuery query, const QStringList& softPins,
                    const Lock& frameworks, bool allowsSource) {
    if (shouldLockPip(resolving, query.index)) {
        query.requirements.append("pip");
    }
    Result<QMap<QString, QString>> versions;
    for (const VersionQuery& attempt : queriesToTry(query, softPins, allowsSource)) {
        versions = resolving.tool().pickVersions(resolving.interpreter, attempt,
                                                 resolving.supervision.stop);
        if (versions || versions.error().kind != Failure::NoFit) {
            break;
        }
    }
    return filesOf(resolving, TRY(std::move(versions)), frameworks, query.index);
}

/// "==2.1.0" would let in 2.1.0+cpu, or any other build.
QString requirementFor(const LockedPackage& wheel, const FrameworkWheels& framework) {
    if (framework.byAddress) {
        return wheel.name + " @ " + wheel.file.urls.first().toString(QUrl::FullyEncoded);
    }
    return wheel.name + "===" + wheel.version;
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
    VersionQuery query{.constraints = others.constraints,
                       .target = resolving.target,
                       .installed = installedIn(resolving)};
    query.installed.insert(others.preferred);
    QStringList softPins;
    for (const FrameworkWheels& framework : frameworks) {
        query.requirements += framework.candidate.pins;
        // A rebuild gets the packages of its export, and no more than those need.
        if (others.preferred.isEmpty()) {
            softPins += framework.candidate.softPins;
        }
    }
    softPins = softPinsToApply(softPins, resolving);
    query.requirements += others.requirements;
    Lock wheels;
    for (const FrameworkWheels& framework : frameworks) {
        for (LockedPackage wheel : framework.wheels) {
            TRY(vouchForUserFile(wheel, resolving.supervision.stop));
            query.requirements.append(requirementFor(wheel, framework));
            wheels.push_back(wheel);
        }
    }
    query.folders = TRY(userFolders(resolving, wheels));

    std::optional<Error> firstError;
    for (const QString& index : indexesToTry(resolving.sources, frameworks)) {
        query.index = index;
        auto lock = lockOn(resolving, query, softPins, wheels, others.allowsSource);
        if (lock) {
            addSizesAndMirrors(*lock, resolving, index);
            return LockedPackages{std::move(*lock), index};
        }
        if (lock.error().kind == Failure::Cancelled) {
            return cancelled();
        }
        firstError = firstError.value_or(lock.error());
    }
    if (resolving.sources.indexes().isEmpty() || !firstError) {
        return fail(Failure::Step, error_code::noSource, msg("No package index could be reached."),
                    msg("Check the connection and any proxy, then run it again."),
                    resolving.sources.troubles());
    }
    return Failed(*firstError);
}

} // namespace gpuready
