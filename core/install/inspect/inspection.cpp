#include "core/install/inspect/inspection.h"

#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/install/plan/cards.h"
#include "core/install/plan/untried_release.h"
#include "core/install/prepare/users_pins.h"
#include "core/model/machine/find_pythons.h"
#include "core/python/packages/package_metadata.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace gpuready {
namespace {

/// In the catalog's order, so a stack whose one wheel serves both builds gives its CUDA build.
std::vector<Candidate> buildsOfRelease(const InstalledFramework& found, const Catalog& catalog,
                                       OsFamily os) {
    Answers answers{.stack = found.id, .stackVersion = found.version.first(3)};
    answers.packages = {{.name = found.package}};
    auto request = mainFrameworkOf(answers, catalog);
    if (!request) {
        return {};
    }
    request->earlierBuild = found.buildTag;
    return candidatesFor(*request, os, catalog);
}

Version cudaInBuildFile(const FileInspection& files, const Stack& stack, const QString& package) {
    const QString site = files.siteOf(package) + '/';
    if (stack.buildFile.isEmpty()) {
        return {};
    }
    return cudaStatedIn(fileContents(site + stack.buildFile) +
                        fileContents(site + stack.module + '/' + stack.buildFile));
}

void identifyBuild(InstalledFramework& found, const FileInspection& files, const Stack& stack,
                   const Catalog& catalog, OsFamily os) {
    found.cuda = stack.buildInVersion ? cudaOfBuild(found.buildTag)
                                      : cudaInBuildFile(files, stack, found.package);
    if (!stack.buildInVersion && !found.cuda.isEmpty() &&
        !stack.lastTriedRelease().builds.front().wheelSource.isEmpty()) {
        found.buildTag = buildOfCuda(found.cuda);
    }
    const auto isThatBuild = [&](const Candidate& it) {
        if (stack.buildInVersion || !it.wheelSource.isEmpty()) {
            return it.build == found.buildTag;
        }
        if (!it.plugin.isEmpty()) {
            return files.metadata.contains(it.plugin);
        }
        return found.cuda.isEmpty() || it.cuda[0] == found.cuda[0];
    };
    for (const Candidate& build : buildsOfRelease(found, catalog, os)) {
        found.pins = build.pins;
        if (!found.build && build.package == found.package && isThatBuild(build)) {
            found.build = build;
        }
    }
    found.isCpuBuild = found.buildTag == "cpu" || (found.build && found.build->isCpu()) ||
                       stack.cpuPackages.contains(found.package);
    if (found.isCpuBuild) {
        found.cuda = {};
    } else if (found.build && !stack.buildInVersion) {
        found.cuda = found.build->cuda;
    }
}

std::optional<InstalledFramework> frameworkIn(const FileInspection& files, const Stack& stack,
                                              const Catalog& catalog, OsFamily os) {
    QStringList names = stack.ownPackages() + stack.conflicts;
    names.removeIf([&](const QString& it) { return !files.metadata.contains(it); });
    if (names.isEmpty() || !stack.extends.isEmpty()) {
        return std::nullopt;
    }
    // Beside the package for the card, one for the CPU only stands in its way.
    std::ranges::stable_partition(
        names, [&](const QString& it) { return !stack.cpuPackages.contains(it); });
    InstalledFramework found{.id = stack.id,
                             .stack = stack.id,
                             .title = stack.title,
                             .package = names.first(),
                             .version = files.versionOf(names.first())};
    if (stack.buildInVersion) {
        found.buildTag = files.buildTagOf(found.package);
    }
    for (const QString& name : names.mid(1)) {
        if (stack.innerPackages.contains(name)) {
            found.innerPackages.append(name);
        }
    }
    for (const Stack& library : catalog.stacks) {
        const bool isRecorded =
            std::ranges::count(files.recorded, library.id, &RecordedFramework::stack) > 0;
        if (library.extends == stack.id && files.metadata.contains(library.package) &&
            (!library.isRecipe || isRecorded)) {
            found.stack = library.id;
        }
    }
    identifyBuild(found, files, stack, catalog, os);
    return found;
}

/// Other packages bring such a build for a small job, and nobody expects the card of it.
void dropIncidentalBuilds(FileInspection& files, const Catalog& catalog) {
    const auto isIncidental = [&](const InstalledFramework& it) {
        return catalog.findStack(it.id)->cpuBuildIsUsual && (it.isCpuBuild || it.cuda.isEmpty()) &&
               files.findRecorded(it.id) == nullptr;
    };
    if (files.receipt || !std::ranges::all_of(files.frameworks, isIncidental)) {
        std::erase_if(files.frameworks, isIncidental);
    }
}

RecordedFramework frameworkRecordedAs(const ProvenComponent& component, const Lock& lock,
                                      const Catalog& catalog) {
    RecordedFramework recorded{.stack = component.stack,
                               .version = component.version,
                               .build = component.build,
                               .task = component.task,
                               .verification = component.verification,
                               .isMeantForCpu = component.isMeantForCpu};
    const Stack* stack = catalog.findStack(component.stack);
    if (stack != nullptr) {
        recorded.id = catalog.frameworkOf(*stack).id;
    }
    // The lock also names the framework under a library that the catalog does not have.
    for (const Stack& framework : catalog.stacks) {
        if (!framework.extends.isEmpty() ||
            (!recorded.id.isEmpty() && recorded.id != framework.id)) {
            continue;
        }
        const QStringList names = framework.ownPackages();
        const auto locked = std::ranges::find_if(lock, [&](const LockedPackage& it) {
            return it.guarded && names.contains(it.name) &&
                   Version::parse(it.version)
                       .value_or(Version())
                       .startsWith(component.version.first(2));
        });
        if (locked != lock.end()) {
            recorded.id = framework.id;
            recorded.package = locked->name;
            recorded.wheelVersion = Version::parse(locked->version).value_or(Version());
        }
    }
    return recorded;
}

/// `sites` are in the order that Python searches them.
FileInspection inspectSites(const PythonEnvironment& environment, const QStringList& sites,
                            const Catalog& catalog, OsFamily os) {
    FileInspection files{.environment = environment, .receipt = readReceipt(environment)};
    if (files.receipt) {
        for (const ProvenComponent& component : files.receipt->components) {
            files.recorded.push_back(frameworkRecordedAs(component, files.receipt->lock, catalog));
        }
    }
    for (const QString& site : std::views::reverse(sites)) {
        files.metadata.insert(metadataIn(site));
    }
    for (const Stack& stack : catalog.stacks) {
        if (auto found = frameworkIn(files, stack, catalog, os)) {
            files.frameworks.push_back(std::move(*found));
        }
    }
    dropIncidentalBuilds(files, catalog);
    std::ranges::stable_sort(files.frameworks, {}, [&](const InstalledFramework& it) {
        return std::tuple(catalog.findStack(it.id)->isHelper(), it.stack == it.id,
                          it.id != catalog.defaultStack);
    });
    std::ranges::stable_sort(files.frameworks, {}, [&](const InstalledFramework& it) {
        return std::ranges::find(files.recorded, it.id, &RecordedFramework::id);
    });
    return files;
}

} // namespace

const InstalledFramework* FileInspection::findFramework(const QString& id) const {
    const auto found = std::ranges::find(frameworks, id, &InstalledFramework::id);
    return found == frameworks.end() ? nullptr : &*found;
}

const RecordedFramework* FileInspection::findRecorded(const QString& id) const {
    const auto found = std::ranges::find(recorded, id, &RecordedFramework::id);
    return found == recorded.end() ? nullptr : &*found;
}

Version FileInspection::versionOf(const QString& package) const {
    return Version::parse(versionOfMetadata(metadata.value(package))).value_or(Version());
}

QString FileInspection::siteOf(const QString& package) const {
    return QFileInfo(metadata.value(package)).path();
}

QString FileInspection::buildTagOf(const QString& package) const {
    return gpuready::buildTagOf(package, metadata.value(package));
}

QString FileInspection::buildNameOf(const InstalledFramework& framework) const {
    if (framework.isCpuBuild) {
        return "cpu";
    }
    return framework.build ? framework.build->build : buildTagOf(framework.package);
}

bool FileInspection::mayBeChanged() const {
    // Compared as folders, since Python spells it "lib" or "Lib" by its version.
    const QFileInfo site(environment.sitePackages());
    return PythonEnvironment::at(environment.folder).kind != PythonEnvironment::Kind::None &&
           !environment.isCondaBase() && !isOnlyToBeUsed(environment.folder) &&
           !environment.folder.contains("/WindowsApps", Qt::CaseInsensitive) &&
           std::ranges::all_of(frameworks, [&](const InstalledFramework& it) {
               return QFileInfo(siteOf(it.package)) == site;
           });
}

bool Inspection::wantsCardFor(const InstalledFramework& framework) const {
    const RecordedFramework* asSetUp = findRecorded(framework.id);
    return wantsCard && (asSetUp == nullptr || !asSetUp->isMeantForCpu);
}

FileInspection inspectFiles(const PythonEnvironment& environment, const Catalog& catalog,
                            OsFamily os) {
    return inspectSites(environment, {environment.sitePackages()}, catalog, os);
}

Result<Inspection> inspectEnvironment(const PythonEnvironment& environment,
                                      const Workspace& workspace, const std::stop_token& stop) {
    const auto python = inspectPython(environment.interpreter, stop);
    if (!python && python.error().kind == Failure::Cancelled) {
        return cancelled();
    }
    return inspectWithPython(environment, python, workspace);
}

Inspection inspectWithPython(const PythonEnvironment& environment,
                             const Result<PythonInstall>& python, const Workspace& workspace) {
    const Catalog& catalog = workspace.catalog;
    const bool isOtherPython = python && environment.kind == PythonEnvironment::Kind::Venv &&
                               !python->version.startsWith(environment.pythonVersion());
    QStringList sites{environment.sitePackages()};
    if (python && !isOtherPython) {
        sites = python->siteFolders;
    }
    Inspection inspection{inspectSites(environment, sites, catalog, workspace.machine.os)};
    if (!python) {
        inspection.whyNoPython = python.error().details;
    } else if (isOtherPython) {
        inspection.otherPython = python->version;
    } else {
        inspection.python = *python;
    }
    inspection.wantsCard = !cardsOf(workspace.machine, catalog).empty();
    if (inspection.receipt) {
        inspection.pins = usersPins(*inspection.receipt, catalog);
        inspection.wantsCard = inspection.wantsCard && !inspection.receipt->cpuWasAskedFor;
    }
    return inspection;
}

} // namespace gpuready
