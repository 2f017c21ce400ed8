#include "core/install/inspect/patient.h"

#include "core/install/plan/cards.h"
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
std::vector<Candidate> buildsOfRelease(const InstalledFramework& found,
                                       const Workspace& workspace) {
    const auto request =
        makeRequest({.stack = found.id, .stackVersion = found.version.first(3)}, workspace.catalog);
    return request ? candidatesFor(*request, workspace.machine.os, workspace.catalog)
                   : std::vector<Candidate>();
}

void identifyBuild(InstalledFramework& found, const Stack& stack, const Patient& patient,
                   const Workspace& workspace) {
    static const QRegularExpression cudaTag("^cu([0-9]+)([0-9])$");
    const QString tag = stack.buildInVersion ? patient.buildTagOf(found.package) : QString();
    for (const Candidate& build : buildsOfRelease(found, workspace)) {
        found.pins = build.pins;
        if (!found.build && build.package == found.package &&
            (!stack.buildInVersion || build.build == tag)) {
            found.build = build;
        }
    }
    if (const auto match = cudaTag.match(tag); match.hasMatch()) {
        found.cuda = Version::of({match.captured(1).toInt(), match.captured(2).toInt()});
    } else if (found.build) {
        found.cuda = found.build->cuda;
    }
    found.isCpuBuild = tag == "cpu" || (found.build && found.build->isCpu()) ||
                       stack.cpuPackages.contains(found.package);
}

std::optional<InstalledFramework> frameworkIn(const Patient& patient, const Stack& stack,
                                              const Workspace& workspace) {
    QStringList names = stack.ownPackages() + stack.conflicts;
    names.removeIf([&](const QString& it) { return !patient.metadata.contains(it); });
    if (names.isEmpty() || !stack.extends.isEmpty()) {
        return std::nullopt;
    }
    InstalledFramework found{stack.id, stack.id, stack.title, names.first(),
                             patient.versionOf(names.first())};
    for (const Stack& library : workspace.catalog.stacks) {
        if (library.extends == stack.id && patient.metadata.contains(library.package)) {
            found.stack = library.id;
        }
    }
    identifyBuild(found, stack, patient, workspace);
    return found;
}

} // namespace

Version Patient::versionOf(const QString& package) const {
    return Version::parse(versionOfMetadata(metadata.value(package))).value_or(Version());
}

QString Patient::siteOf(const QString& package) const {
    return QFileInfo(metadata.value(package)).path();
}

QString Patient::buildTagOf(const QString& package) const {
    return gpuready::buildTagOf(package, metadata.value(package));
}

bool Patient::mayBeChanged() const {
    // Not as text: Python spells it "lib" or "Lib" by its version.
    const QFileInfo site(environment.sitePackages());
    return PythonEnvironment::at(environment.folder).kind != PythonEnvironment::Kind::None &&
           !environment.isCondaBase() &&
           !environment.folder.contains("/WindowsApps", Qt::CaseInsensitive) &&
           std::ranges::all_of(frameworks, [&](const InstalledFramework& it) {
               return QFileInfo(siteOf(it.package)) == site;
           });
}

Result<Patient> examine(const PythonEnvironment& environment, const Workspace& workspace,
                        const std::stop_token& stop) {
    Patient patient{environment};
    QStringList sites{environment.sitePackages()};
    const auto python = inspectPython(environment.interpreter, stop);
    if (!python && python.error().kind == Failure::Cancelled) {
        return cancelled();
    }
    if (!python) {
        patient.whyNoPython = python.error().details;
    } else if (environment.kind == PythonEnvironment::Kind::Venv &&
               !python->version.startsWith(environment.pythonVersion())) {
        patient.otherPython = python->version;
    } else {
        patient.python = *python;
        sites = python->siteFolders;
    }
    for (const QString& site : std::views::reverse(sites)) {
        patient.metadata.insert(metadataIn(site));
    }
    for (const Stack& stack : workspace.catalog.stacks) {
        if (auto found = frameworkIn(patient, stack, workspace)) {
            patient.frameworks.push_back(std::move(*found));
        }
    }
    patient.receipt = readReceipt(environment);
    patient.wantsCard = !cardsOf(workspace.machine, workspace.catalog).empty();
    if (patient.receipt) {
        patient.pins = usersPins(*patient.receipt, workspace.catalog);
        patient.wantsCard = patient.wantsCard && !patient.receipt->cpuWasAskedFor;
    }
    return patient;
}

} // namespace gpuready
