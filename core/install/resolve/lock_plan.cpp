#include "core/install/resolve/lock_plan.h"

#include "core/install/resolve/lock_to_export.h"
#include "core/install/resolve/user_wheels.h"
#include "core/python/environment/receipt.h"

#include <algorithm>

namespace gpuready {
namespace {

/// The build that the environment already has comes first, so that adding a package does not
/// replace the framework. Only one that the user has brought comes before it.
std::vector<Candidate> inOrderOfPreference(const Component& component, const Resolving& resolving) {
    std::vector<Candidate> candidates = component.acceptable;
    if (const auto receipt = readReceipt(PythonEnvironment::at(resolving.environment))) {
        std::ranges::stable_partition(candidates, [&](const Candidate& it) {
            return std::ranges::any_of(receipt->components, [&](const ProvenComponent& proven) {
                const Stack* stack = resolving.catalog.findStack(proven.stack);
                return stack != nullptr &&
                       resolving.catalog.frameworkOf(*stack).id == component.framework &&
                       it.name() == BuildName{proven.version, proven.build};
            });
        });
    }
    std::ranges::stable_partition(candidates, [&](const Candidate& it) {
        return userHasWheelOf(it, resolving.store.userFiles(), resolving.target);
    });
    return candidates;
}

/// The installed framework and its companions take the place of the same releases under another
/// name, such as 2.1.2 for 2.1.2+cu121. They have no file, since none of ours was installed.
void keepInstalledBuild(Lock& lock, const FrameworkWheels& found, const QString& folder) {
    const bool hasWheels = !found.wheels.empty();
    const auto installed = PythonEnvironment::at(folder).installedPackages();
    const auto versionOf = [&](const QString& name) {
        return Version::parse(installed.value(name)).value_or(Version());
    };
    const Version framework = versionOf(found.candidate.package);
    QStringList names{found.candidate.package};
    for (const WantedCompanion& companion : found.candidate.companions) {
        names.append(companion.package);
    }
    for (const QString& name : names) {
        const Version have = versionOf(name);
        const auto locked = std::ranges::find(lock, name, &LockedPackage::name);
        const bool isLocked = locked != lock.end();
        if (have.isEmpty() || have.localTag() != framework.localTag() ||
            (hasWheels && (!isLocked || locked->version == have.text() ||
                           Version::parse(locked->version) != have))) {
            continue;
        }
        if (isLocked) {
            lock.erase(locked);
        }
        lock.push_back({.name = name, .version = have.text(), .guarded = true});
    }
}

OtherPackages otherPackagesOf(const Plan& plan, const std::vector<FrameworkWheels>& frameworks,
                              const CarriedPackages& carried) {
    OtherPackages others{.requirements = plan.requirements + carried.fromIndex.keys(),
                         .preferred = carried.fromIndex,
                         .allowsSource = !plan.requirements.isEmpty()};
    for (const FrameworkWheels& framework : frameworks) {
        if (!framework.wheels.empty()) {
            continue;
        }
        const Candidate& build = framework.candidate;
        others.constraints.append(build.package + "==" + build.version.text());
        for (const WantedCompanion& companion : build.companions) {
            others.constraints.append(companion.package + "==" + companion.versions.first().text());
        }
    }
    return others;
}

} // namespace

Result<std::vector<FrameworkWheels>> findWheelsOf(const Plan& plan, Resolving& resolving) {
    std::vector<FrameworkWheels> frameworks;
    for (const Component& component : plan.components) {
        resolving.supervision.report(
            Activity{msg("Looking for %1 on the mirrors").with(component.title)});
        if (frameworks.empty()) {
            TRY(resolving.sources.findIndexes(resolving.interpreter));
        }
        auto found = findFrameworkWheels(resolving, component.title,
                                         inOrderOfPreference(component, resolving));
        if (!found && found.error().kind != Failure::Cancelled && component.keepsBuild) {
            found = FrameworkWheels{component.build};
        }
        frameworks.push_back(TRY(std::move(found)));
    }
    return frameworks;
}

Result<LockedPackages> lockPlan(Plan& plan, const std::vector<FrameworkWheels>& frameworks,
                                const CarriedPackages& carried, const Answers& answers,
                                Resolving& resolving) {
    LockedPackages packages;
    if (answers.lockFile.isEmpty()) {
        packages =
            TRY(lockPackages(resolving, frameworks, otherPackagesOf(plan, frameworks, carried)));
    } else {
        packages = TRY(lockToExport(resolving, plan, frameworks, answers));
    }
    for (std::size_t at = 0; at < frameworks.size(); ++at) {
        if (plan.components[at].keepsBuild) {
            keepInstalledBuild(packages.lock, frameworks[at], plan.environment);
        }
        addNew(plan.warnings, frameworks[at].warnings);
    }
    return packages;
}

} // namespace gpuready
