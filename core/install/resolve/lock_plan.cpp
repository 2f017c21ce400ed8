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

/// pip is not made to choose among sources and files as uv is, and might take another.
Result<> requirePlainLines(const Plan& plan) {
    for (const Requirement& line : plan.lines) {
        if (!line.address.isEmpty() || !line.hashes.isEmpty()) {
            return fail(Failure::Step, error_code::noSource,
                        msg("%1 can be installed only with uv, which could not be fetched.")
                            .with(line.shownText()),
                        msg("Check the connection and run it again, or try another mirror."));
        }
    }
    return {};
}

} // namespace

Result<std::vector<FrameworkWheels>> findWheelsOf(const Plan& plan, Resolving& resolving) {
    std::vector<FrameworkWheels> frameworks;
    for (const Component& component : plan.components) {
        resolving.supervision.report(
            Activity{msg("Looking for %1 on the mirrors").with(component.title)});
        TRY(resolving.sources.findIndexes(resolving.interpreter));
        // Other packages may need just this release, and one that is installed is not fetched.
        const bool mayPassOver = plan.lines.empty() && !component.keepsBuild;
        auto found = findFrameworkWheels(resolving, component.title,
                                         inOrderOfPreference(component, resolving), mayPassOver);
        if (!found && found.error().kind != Failure::Cancelled && component.keepsBuild) {
            found = FrameworkWheels{component.build};
        }
        frameworks.push_back(TRY(std::move(found)));
    }
    return frameworks;
}

Result<LockedPackages> lockPlan(Plan& plan, const std::vector<FrameworkWheels>& frameworks,
                                const CarriedPackages& carried, const Request& request,
                                Resolving& resolving) {
    const Answers& answers = request.answers;
    QStringList constraints;
    std::ranges::transform(request.project.constraints, std::back_inserter(constraints),
                           &Requirement::shownText);
    LockedPackages packages;
    if (answers.lockFile.isEmpty()) {
        TRY(requirePlainLines(plan));
        const OtherPackages others{.requirements = plan.requirements + carried.fromIndex.keys(),
                                   .constraints = constraintsOfKeptBuilds(frameworks) + constraints,
                                   .preferred = carried.fromIndex,
                                   .allowsSource = !plan.requirements.isEmpty()};
        packages = TRY(lockPackages(resolving, frameworks, others));
    } else {
        packages = TRY(lockToExport(resolving, plan, frameworks, answers));
    }
    noteFrameworks(plan, frameworks, packages.lock);
    return packages;
}

QStringList constraintsOfKeptBuilds(const std::vector<FrameworkWheels>& frameworks) {
    QStringList constraints;
    for (const FrameworkWheels& framework : frameworks) {
        if (!framework.wheels.empty()) {
            continue;
        }
        const Candidate& build = framework.candidate;
        constraints.append(build.package + "==" + build.version.text());
        for (const WantedCompanion& companion : build.companions) {
            if (!companion.versions.isEmpty()) {
                constraints.append(companion.package + "==" + companion.versions.first().text());
            }
        }
    }
    return constraints;
}

void noteFrameworks(Plan& plan, const std::vector<FrameworkWheels>& frameworks, Lock& lock) {
    for (std::size_t at = 0; at < frameworks.size(); ++at) {
        if (plan.components[at].keepsBuild) {
            keepInstalledBuild(lock, frameworks[at], plan.environment);
        }
        addNew(plan.warnings, frameworks[at].warnings);
    }
}

} // namespace gpuready
