#include "core/base/files/files.h"
#include "core/python/environment/file_proof.h"
#include "core/python/environment/moved_environment.h"
#include "core/repair/doctor/diagnosis.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

QStringList packagesOfFrameworks(const Patient& patient, const Catalog& catalog) {
    QStringList names;
    for (const InstalledFramework& framework : patient.frameworks) {
        names << framework.package << catalog.findStack(framework.stack)->package
              << catalog.findStack(framework.id)->companionPackages();
    }
    // Its stack may be from a --catalog file that was not given this time.
    if (patient.receipt) {
        for (const LockedPackage& package : patient.receipt->lock) {
            if (package.guarded) {
                names.append(package.name);
            }
        }
    }
    return names;
}

/// Any build of an installed framework will do, and one that runs on the CPU needs none of NVIDIA's
/// libraries.
bool isDoneWithout(const QString& package, const Patient& patient, const Catalog& catalog) {
    return std::ranges::any_of(patient.frameworks, [&](const InstalledFramework& framework) {
        const Stack& stack = *catalog.findStack(framework.id);
        return (stack.ownPackages() + stack.conflicts).contains(package) ||
               (framework.isCpuBuild && QDir::match(stack.brings, package));
    });
}

/// Two packages may have a file in common, as OpenCV's variants do. The later one's is no edit.
void forgetFilesOfOtherPackages(QMap<QString, ChangedFiles>& changed, const Patient& patient) {
    std::optional<FileProof> all;
    const auto isAnotherPackages = [&](const QString& path) {
        if (!all) {
            all.emplace().addPackages(patient.metadata.values());
        }
        return all->covers(QFileInfo(path));
    };
    for (ChangedFiles& files : changed) {
        files.edited.removeIf(isAnotherPackages);
        std::erase_if(files.damaged, [&](const RecordedFile& it) {
            return QFileInfo::exists(it.path) && isAnotherPackages(it.path);
        });
    }
}

} // namespace

Contents contentsOf(const Patient& patient, const Catalog& catalog) {
    std::vector<Requirement> roots = requirementsNamed(packagesOfFrameworks(patient, catalog));
    Contents contents;
    contents.ofFrameworks =
        dependenciesOf(roots, patient.metadata, patient.pythonVersion()).packages;
    std::ranges::copy(patient.pins, std::back_inserter(roots));
    contents.dependencies = dependenciesOf(roots, patient.metadata, patient.pythonVersion());
    // NVIDIA's wheels and NumPy are loaded whether or not the framework names them.
    QStringList packages = contents.dependencies.packages;
    for (const QString& name : patient.metadata.keys()) {
        if (!patient.frameworks.empty() && (name.startsWith("nvidia-") || name == "numpy")) {
            packages.append(name);
        }
    }
    packages.removeDuplicates();
    contents.changedFiles = changedFilesOf(packages, patient.metadata);
    forgetFilesOfOtherPackages(contents.changedFiles, patient);
    return contents;
}

void checkFolder(Diagnosis& diagnosis) {
    const PythonEnvironment& environment = diagnosis.patient.environment;
    if (const QString before = folderMovedFrom(environment); !before.isEmpty()) {
        diagnosis.add("environment-moved",
                      msg("It is in %1, but its scripts or settings name %2.")
                          .with(nativePath(environment.folder), nativePath(before)));
    }
}

void checkDependencies(Diagnosis& diagnosis, const Contents& contents, const Catalog& catalog) {
    const Patient& patient = diagnosis.patient;
    for (const Dependency& missing : contents.dependencies.missing) {
        if (!isDoneWithout(missing.need.name, patient, catalog)) {
            diagnosis
                .add("missing-dependency", msg("%1 needs %2, which is not installed.")
                                               .with(missing.of, missing.need.text()))
                .requirements.append(missing.need.text());
        }
    }
}

void checkUsersPins(Diagnosis& diagnosis, const Catalog& catalog) {
    const Patient& patient = diagnosis.patient;
    if (!patient.receipt) {
        return;
    }
    std::vector<Requirement> pins = patient.pins;
    const Lock& lock = patient.receipt->lock;
    for (const LockedPackage& package : lock) {
        const Stack* stack = catalog.findStack(patient.receipt->stack);
        const bool isCompanion =
            stack != nullptr &&
            catalog.frameworkOf(*stack).companionPackages().contains(package.name);
        if (package.guarded && !isCompanion && patient.frameworks.empty()) {
            pins.push_back({.name = package.name});
        }
    }
    for (const Requirement& pin : pins) {
        const Version have = patient.versionOf(pin.name);
        if (!isUnmet(pin, patient.metadata, patient.pythonVersion()) ||
            (have.isEmpty() && isDoneWithout(pin.name, patient, catalog))) {
            continue;
        }
        diagnosis.add("unmet-requirement",
                      have.isEmpty()
                          ? msg("%1 was asked for, and is not installed.").with(pin.text())
                          : msg("%1 was asked for, but %2 is installed.").with(pin.text(), have));
    }
}

} // namespace gpuready
