#include "core/base/threads.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/resolving.h"
#include "core/platform/sha256.h"
#include "core/python/environment/receipt.h"

#include <QFileInfo>

#include <algorithm>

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
    for (const QString& name : index.isEmpty() ? QStringList() : names) {
        pages.append(packagePage(index, name));
    }
    sources.loadPages(pages);

    for (const QString& name : names) {
        // The index first: it has a hash for the user's copy to be checked against.
        auto links =
            index.isEmpty() ? std::vector<Link>() : sources.links(packagePage(index, name));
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
        file.size = file.size ? file.size : resolving.store.cache().knownSizeOf(file);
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

/// Leaves out those of a package that the user has installed or upgraded.
QStringList softPinsToApply(const Candidate& framework, const PythonEnvironment& environment) {
    const auto installed = environment.installedPackages();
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
    QStringList pins = framework.softPins;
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

Result<Lock> lockOn(Resolving& resolving, VersionQuery query, const QStringList& softPins,
                    const Lock& framework, const PackageTool& tool, const QString& interpreter) {
    const auto pipLinks = query.index.isEmpty()
                              ? resolving.userLinks()
                              : resolving.sources.links(packagePage(query.index, "pip"));
    const auto environment = PythonEnvironment::at(resolving.plan.environment);
    const bool hasOwnPip = !environment.ours && environment.installedPackages().contains("pip");
    if (!hasOwnPip && std::ranges::any_of(pipLinks, [](const Link& it) {
            return it.file.fileName.startsWith("pip-");
        })) {
        query.requirements.append("pip");
    }
    Result<QMap<QString, QString>> versions;
    for (const VersionQuery& attempt :
         queriesToTry(query, softPins, !resolving.plan.requirements.isEmpty())) {
        versions = tool.pickVersions(interpreter, attempt, resolving.supervision.stop);
        if (versions || versions.error().kind != Failure::NoFit) {
            break;
        }
    }
    return filesOf(resolving, TRY(std::move(versions)), framework, query.index);
}

} // namespace

Result<LockedPackages> lockPackages(Resolving& resolving, const FrameworkWheels& framework,
                                    const OtherPackages& others, const PackageTool& tool,
                                    const QString& interpreter) {
    const auto environment = PythonEnvironment::at(resolving.plan.environment);
    Lock wheels = framework.wheels;
    VersionQuery query{.requirements = framework.candidate.pins + others.requirements,
                       .constraints = others.constraints,
                       .target = resolving.target,
                       .installed = environment.installedPackages()};
    query.installed.insert(others.preferred);
    for (LockedPackage& wheel : wheels) {
        TRY(vouchForUserFile(wheel, resolving.supervision.stop));
        // "==2.1.0" would let in 2.1.0+cpu, or any other build.
        query.requirements.append(
            wheel.name + (framework.byAddress
                              ? " @ " + wheel.file.urls.first().toString(QUrl::FullyEncoded)
                              : "===" + wheel.version));
    }
    query.folders = TRY(userFolders(resolving, wheels));

    QStringList softPins;
    // A rebuild gets the packages of its export, and no more than those need.
    if (others.preferred.isEmpty()) {
        softPins = softPinsToApply(framework.candidate, environment);
    }

    QStringList indexes = resolving.sources.indexes();
    if (indexes.removeOne(framework.index)) {
        indexes.prepend(framework.index);
    }
    std::optional<Error> firstError;
    for (const QString& index :
         indexes.isEmpty() ? QStringList{QString()} : indexes.mid(0, indexesTried)) {
        query.index = index;
        auto lock = lockOn(resolving, query, softPins, wheels, tool, interpreter);
        if (lock) {
            addSizesAndMirrors(*lock, resolving, index);
            return LockedPackages{std::move(*lock), index};
        }
        if (lock.error().kind == Failure::Cancelled) {
            return cancelled();
        }
        firstError = firstError.value_or(lock.error());
    }
    if (indexes.isEmpty() || !firstError) {
        return fail(Failure::Step, error_code::noSource, msg("No package index could be reached."),
                    msg("Check the connection and any proxy, then run it again."),
                    resolving.sources.troubles());
    }
    return Failed(*firstError);
}

} // namespace gpuready
