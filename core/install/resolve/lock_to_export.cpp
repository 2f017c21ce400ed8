#include "core/install/resolve/lock_to_export.h"

#include "core/model/answers/user_paths.h"

#include <algorithm>

namespace gpuready {
namespace {

/// uv keeps a preferred version wherever it can.
QStringList withoutExportedPins(QStringList requirements, const LockFile& exported) {
    for (QString& requirement : requirements) {
        const PinnedPackage* package = exported.find(requirement.section("==", 0, 0));
        if (package != nullptr && requirement == package->pin().section('+', 0, 0)) {
            requirement = package->name;
        }
    }
    return requirements;
}

/// An index may have gained a file that would otherwise be chosen before the exported one.
void preferExportedFile(LockedPackage& package, const PinnedPackage& pinned, const QString& index,
                        Resolving& resolving) {
    if (index.isEmpty() || pinned.file.isEmpty() || pinned.file == package.file.fileName ||
        package.guarded) {
        return;
    }
    std::vector<Link> links = resolving.sources.links(packagePage(index, package.name));
    std::erase_if(links, [&](const Link& it) { return it.file.fileName != pinned.file; });
    if (auto file = bestFile(links, package.name, package.version, resolving.target, true)) {
        file->listedOn = package.file.listedOn;
        package.file = *file;
        package.hashPublished = !file->sha256.isEmpty();
    }
}

Result<> enforceExportedHash(LockedPackage& package, const PinnedPackage& pinned) {
    Artifact& file = package.file;
    if (pinned.sha256.isEmpty() || pinned.file != file.fileName) {
        return {};
    }
    if (!file.sha256.isEmpty() && file.sha256 != pinned.sha256) {
        return fail(
            Failure::Step, error_code::lockMismatch,
            msg("The %1 that is available is not the file that was exported.").with(file.fileName),
            msg("Try another mirror. If you trust the new file, set its \"sha256\" in the "
                "lock to null."),
            {msg("The lock has the hash %1, and this file has %2.")
                 .with(pinned.sha256, file.sha256)});
    }
    file.sha256 = pinned.sha256;
    package.hashPublished = true;
    return {};
}

std::vector<Message> differencesFrom(const LockFile& exported, const Lock& lock, const Plan& plan,
                                     bool isConda) {
    QStringList changed;
    QStringList added;
    QStringList otherFiles;
    QStringList leftOut;
    for (const LockedPackage& package : lock) {
        if (const PinnedPackage* pinned = exported.find(package.name); pinned == nullptr) {
            added.append(package.name + ' ' + package.version);
        } else if (pinned->version != package.version) {
            changed.append(package.name + ' ' + pinned->version + " → " + package.version);
        } else if (!pinned->sha256.isEmpty() && pinned->file != package.file.fileName) {
            otherFiles.append(package.name);
        }
    }
    for (const PinnedPackage& pinned : exported.packages) {
        if (std::ranges::count(lock, pinned.name, &LockedPackage::name) == 0) {
            leftOut.append(pinned.name);
        }
    }
    // conda brings its own.
    added.removeIf([&](const QString& it) { return isConda && it.startsWith("pip "); });
    changed.removeIf([&](const QString& it) { return isConda && it.startsWith("pip "); });
    std::vector<Message> sentences;
    if (!exported.build.isEmpty() && exported.build != plan.main().build.build) {
        sentences.push_back(msg("The export has the %1 build of %2, and this PC gets %3.")
                                .with(exported.build, plan.main().title, plan.main().build.build));
    }
    if (!plan.python.startsWith(exported.python.first(2))) {
        sentences.push_back(msg("The export has Python %1, and this PC gets %2.")
                                .with(exported.python.first(2), plan.python.first(2)));
    }
    for (const auto& [sentence, names] :
         {std::pair{msg("These differ from the export: %1"), changed},
          {msg("These are not in the export, and are needed here: %1"), added},
          {msg("These are in the export, and are not needed here: %1"), leftOut},
          {msg("These need other files here, so the export's hashes do not apply: %1"),
           otherFiles}}) {
        if (!names.isEmpty()) {
            sentences.push_back(sentence.with(names.join(", ")));
        }
    }
    return sentences;
}

} // namespace

Result<LockedPackages> lockToExport(Resolving& resolving, Plan& plan,
                                    std::vector<FrameworkWheels> frameworks,
                                    const Answers& answers) {
    const LockFile exported = TRY(readLockFile(TRY(localPath(answers.lockFile))));
    for (FrameworkWheels& framework : frameworks) {
        for (const WantedCompanion& companion : framework.candidate.companions) {
            if (companion.optional && exported.find(companion.package) == nullptr) {
                std::erase_if(framework.wheels, [&](const LockedPackage& it) {
                    return it.name == companion.package;
                });
            }
        }
    }
    OtherPackages others{.requirements = plan.requirements,
                         .allowsSource = !plan.requirements.isEmpty()};
    for (const PinnedPackage& package : exported.packages) {
        others.preferred[package.name] = package.version;
    }
    auto locked = lockPackages(resolving, frameworks, others);
    if (!locked && locked.error().kind == Failure::NoFit) {
        others.requirements = withoutExportedPins(others.requirements, exported);
        auto nearest = lockPackages(resolving, frameworks, others);
        if (nearest && answers.nearestVersion) {
            locked = std::move(nearest);
        } else if (nearest) {
            locked.error().offer = Offer{msg("Other versions of some packages would work here."),
                                         {{"nearest_version", "true"}}};
        }
    }
    LockedPackages packages = TRY(std::move(locked));
    for (LockedPackage& package : packages.lock) {
        if (const PinnedPackage* pinned = exported.find(package.name)) {
            preferExportedFile(package, *pinned, packages.index, resolving);
            TRY(enforceExportedHash(package, *pinned));
        }
    }
    const auto differences = differencesFrom(exported, packages.lock, plan,
                                             answers.environment == Answers::Environment::Conda);
    if (differences.empty()) {
        resolving.supervision.report(Activity{msg("The packages match the export.")});
    }
    std::ranges::copy(differences, std::back_inserter(plan.warnings));
    return packages;
}

} // namespace gpuready
