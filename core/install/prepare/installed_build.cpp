#include "core/install/prepare/installed_build.h"

#include "core/fetch/store/user_files.h"
#include "core/python/environment/receipt.h"
#include "core/python/packages/package_metadata.h"

#include <algorithm>

namespace gpuready {
namespace {

bool userBroughtAWheel(const Answers& answers, const Stack& framework) {
    return std::ranges::any_of(userFilesIn(answers.from).keys(), [&](const QString& name) {
        return framework.ownPackages().contains(normalisedPackageName(name.section('-', 0, 0)));
    });
}

std::optional<InstalledBuild> buildOnDisk(const PythonEnvironment& environment,
                                          const Stack& framework) {
    const auto installed = environment.installedPackages();
    for (const QString& package : framework.ownPackages()) {
        if (const auto version = Version::parse(installed.value(package))) {
            InstalledBuild found{.package = package, .version = *version, .isThere = true};
            if (framework.buildInVersion) {
                found.build = buildTagOf(package, environment.metadataFolders().value(package));
            }
            return found;
        }
    }
    return std::nullopt;
}

std::optional<InstalledBuild> buildInReceipt(const Receipt& receipt, const Stack& framework) {
    for (const LockedPackage& package : receipt.lock) {
        const auto version = Version::parse(package.version);
        if (version && package.guarded && framework.ownPackages().contains(package.name)) {
            const bool usedCard = receipt.task.expect == VerificationTask::Expect::Cuda;
            return InstalledBuild{package.name, *version, usedCard ? receipt.build : QString(),
                                  usedCard};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<InstalledBuild> buildToKeep(const Setup& setup) {
    const auto request = makeRequest(setup.answers, setup.catalog);
    if (!request) {
        return std::nullopt;
    }
    const auto environment = PythonEnvironment::at(setup.answers.dir);
    const auto receipt = readReceipt(environment);
    auto recorded = receipt ? buildInReceipt(*receipt, *request->framework) : std::nullopt;
    auto found = buildOnDisk(environment, *request->framework);
    const bool isAsRecorded = found && recorded && found->package == recorded->package &&
                              found->version.text() == recorded->version.text();
    const bool isSilent = !setup.answers.fingerprint.isEmpty();
    if (recorded && !isAsRecorded && (!found || isSilent)) {
        found = recorded;
        if (found->build.isEmpty()) {
            found->build = found->version.localTag();
        }
    } else if (isAsRecorded && recorded->usedCard) {
        found->build = recorded->build;
        found->usedCard = true;
    }
    if (found) {
        found->yieldsToUsersWheel = userBroughtAWheel(setup.answers, *request->framework);
    }
    return found;
}

} // namespace gpuready
