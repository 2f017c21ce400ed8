#include "core/install/steps/cached_packages.h"

#include "core/install/run/homes.h"
#include "core/model/answers/user_paths.h"
#include "core/python/packages/bytecode.h"
#include "core/python/packages/wheel_files.h"
#include "core/python/packages/wheel_install.h"

#include <algorithm>

namespace gpuready {
namespace {

/// Less than this is compiled sooner than Python is started.
constexpr qint64 sourceBytesWorthCompiling = 200'000;

/// The wheels that have been unpacked so far.
struct ArrivedSources {
    Version python;
    QStringList folders;
    QStringList frameworkModules;
    qint64 uncompiledBytes = 0;

    void add(const UnpackedWheel& wheel, bool isFramework) {
        folders.append(wheel.folder);
        uncompiledBytes += sourceBytesOf(wheel);
        if (isFramework) {
            frameworkModules += uncompiledModulesOf(wheel, python);
        }
    }

    [[nodiscard]] bool isWorthCompiling() const {
        return uncompiledBytes >= sourceBytesWorthCompiling &&
               (isForEveryUser() || !frameworkModules.isEmpty());
    }

    void compile(const PythonEnvironment& environment, const std::stop_token& stop) {
        compileModules(environment, folders, isForEveryUser() ? QStringList() : frameworkModules,
                       stop);
        uncompiledBytes = 0;
    }
};

} // namespace

Lock inFetchOrder(Lock packages) {
    const auto sizeOf = [](const LockedPackage& it) { return it.file.size.value_or(0); };
    std::ranges::stable_sort(packages, {}, sizeOf);
    qint64 allowance = 0;
    for (const LockedPackage& package : packages) {
        allowance += sizeOf(package) / 16;
    }
    auto large = packages.begin();
    for (; large != packages.end() && sizeOf(*large) <= allowance; ++large) {
        allowance -= sizeOf(*large);
    }
    std::reverse(large, packages.end());
    std::ranges::stable_partition(large, packages.end(), &LockedPackage::guarded);
    return packages;
}

Artifact fileToInstall(const LockedPackage& package) {
    Artifact file = package.file;
    file.isWantedUnpacked = isWheel(file.fileName);
    return file;
}

Result<> CachedPackages::fetch(const Lock& packages) const {
    ArtifactStore& store = context_.store;
    const auto hasArrived = [&](const LockedPackage& it) { return store.hasArrived(it.file); };
    Lock waiting = inFetchOrder(packages);
    ArrivedSources arrived{environment_.pythonVersion()};
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, hasArrived);
        if (next == waiting.end()) {
            next = waiting.begin();
        }
        if (const StoredFile stored = TRY(store.get(fileToInstall(*next))); stored.unpacked) {
            arrived.add(*stored.unpacked, next->guarded);
        }
        waiting.erase(next);
        if (std::ranges::none_of(waiting, hasArrived) && arrived.isWorthCompiling()) {
            arrived.compile(environment_, context_.supervision.stop);
        }
    }
    return {};
}

Result<> CachedPackages::install(const Lock& packages, const QString& index) const {
    std::vector<WheelToInstall> wheels;
    std::vector<PackageFile> archives;
    for (const LockedPackage& package : packages) {
        const StoredFile stored = TRY(context_.store.get(fileToInstall(package)));
        const PackageFile file{package.name, package.version, stored.path};
        if (stored.unpacked) {
            wheels.push_back({file, stored.unpacked});
        } else {
            archives.push_back(file);
        }
    }
    // Wheels first: a source archive's build may import them.
    TRY(installWheels(tool_, environment_, wheels, context_.supervision.stop));
    if (archives.empty()) {
        return {};
    }
    return tool_.installSources(environment_, archives, index, context_.supervision.stop);
}

Result<> CachedPackages::addBytecode(const Lock& packages) const {
    for (const LockedPackage& package : packages) {
        if (const auto wheel = TRY(context_.store.get(fileToInstall(package))).unpacked) {
            copyBytecode(*wheel, environment_);
        }
    }
    if (isForEveryUser()) {
        QStringList folders{environment_.sitePackages()};
        if (const QString python = environment_.baseFolder();
            liesIn(python, context_.home.tools())) {
            folders.append(python);
        }
        compileModules(environment_, folders, {}, context_.supervision.stop);
    }
    return {};
}

} // namespace gpuready
