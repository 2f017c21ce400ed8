#include "core/install/resolve/lock_parts.h"

#include "core/base/threads.h"
#include "core/fetch/archive/wheel_record.h"
#include "core/fetch/http/probe.h"
#include "core/install/resolve/wheel_stub.h"
#include "core/platform/sha256.h"
#include "core/python/environment/receipt.h"
#include "core/python/packages/tool_process.h"

#include <QFileInfo>

namespace gpuready {
namespace {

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
    pins.removeIf([&](const QString& pin) { return isUsersChoice(packageNamedIn(pin)); });
    return pins;
}

/// "==2.1.0" would let in 2.1.0+cpu, or any other build.
Result<QString> requirementFor(const LockedPackage& wheel, const FrameworkWheels& framework,
                               Resolving& resolving) {
    if (framework.byAddress) {
        return wheel.name + " @ " + encoded(TRY(stubOf(wheel.file, resolving)));
    }
    return wheel.name + "===" + wheel.version;
}

} // namespace

Result<FrameworkQuery> queryFor(Resolving& resolving,
                                const std::vector<FrameworkWheels>& frameworks,
                                const OtherPackages& others) {
    VersionQuery query{.constraints = others.constraints,
                       .target = resolving.target,
                       .installed = installedIn(resolving)};
    query.installed.insert(resolving.earlierVersions);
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
            query.requirements.append(TRY(requirementFor(wheel, framework, resolving)));
            wheels.push_back(wheel);
        }
    }
    query.folders = TRY(userFolders(resolving, wheels));
    return FrameworkQuery{query, softPins, wheels};
}

bool shouldLockPip(Resolving& resolving, const QString& index) {
    if (installedIn(resolving).contains("pip") &&
        !PythonEnvironment::at(resolving.environment).ours) {
        return false;
    }
    std::vector<Link> links = index.isEmpty() ? resolving.userLinks()
                                              : resolving.sources.links(packagePage(index, "pip"));
    std::ranges::copy(resolving.bundledLinks(), std::back_inserter(links));
    return std::ranges::any_of(links,
                               [](const Link& it) { return it.file.fileName.startsWith("pip-"); });
}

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

Failed indexLacksFile(const QString& package, const QString& version, const Resolving& resolving) {
    return fail(Failure::Step, error_code::noSource,
                msg("The index has no file for %1 %2.").with(package, version),
                msg("Check the connection and run it again, or try another mirror."),
                resolving.sources.troubles());
}

Failed noIndexAnswered(const Resolving& resolving) {
    return fail(Failure::Step, error_code::noSource, msg("No package index could be reached."),
                msg("Check the connection and any proxy, then run it again."),
                resolving.sources.troubles());
}

} // namespace gpuready
