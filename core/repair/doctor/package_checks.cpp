#include "core/python/packages/package_metadata.h"
#include "core/python/packages/requirement_marker.h"
#include "core/repair/doctor/diagnosis.h"
#include "core/repair/doctor/doctor_facts.h"

#include <algorithm>

namespace gpuready {
namespace {

std::vector<Requirement> requirementsHere(const Patient& patient, const QString& package) {
    std::vector<Requirement> requirements = declaredRequirements(patient.metadata.value(package));
    std::erase_if(requirements, [&](const Requirement& it) {
        return !markerHolds(it.marker, patient.pythonVersion()).value_or(false);
    });
    for (Requirement& requirement : requirements) {
        requirement.marker.clear();
    }
    return requirements;
}

std::vector<Requirement> pinsOfRelease(const InstalledFramework& framework) {
    std::vector<Requirement> pins;
    for (const QString& pin : framework.pins) {
        pins.push_back(Requirement::parse(pin).value_or(Requirement()));
    }
    return pins;
}

/// Many a declared range is narrower than what works, so only those known to matter are judged.
void checkVersions(Diagnosis& diagnosis, const InstalledFramework& framework) {
    const Patient& patient = diagnosis.patient;
    const JsonReader causes = doctorFacts()["package_causes"];
    QStringList judged = causes.keys();
    for (const Requirement& pin : pinsOfRelease(framework)) {
        judged.append(pin.name);
    }
    for (const Requirement& need : needsOfFramework(patient, framework)) {
        const Version have = patient.versionOf(need.name);
        if (judged.contains(need.name) && !have.isEmpty() && !need.specifier.allows(have)) {
            judged.removeAll(need.name); // The catalog and the metadata often say the same.
            diagnosis
                .add(causes[need.name].text("version-conflict"),
                     msg("%1 %2 is installed, but %3 %4 needs %5.")
                         .with(need.name, have, framework.title, framework.version, need.text()),
                     framework.id)
                .requirements.append(need.text());
        }
    }
}

void checkCompanion(Diagnosis& diagnosis, const InstalledFramework& framework,
                    const QString& companion) {
    const Patient& patient = diagnosis.patient;
    const auto report = [&](const Message& evidence) {
        diagnosis.add("torchvision-mismatch", evidence, framework.id)
            .requirements.append(companion);
    };
    const Version have = patient.versionOf(companion);
    for (const Requirement& need : requirementsHere(patient, companion)) {
        if (need.name == framework.package && !need.specifier.allows(framework.version)) {
            report(msg("%1 %2 was built for %3, but %4 is installed.")
                       .with(companion, have, need.text(), framework.version));
        }
    }
    const QString own = patient.buildTagOf(companion);
    const QString other = patient.buildTagOf(framework.package);
    // A CPU companion does for a CUDA build that only ever runs on the CPU.
    if (!own.isEmpty() && !other.isEmpty() && own.left(4) != other.left(4) &&
        (own != "cpu" || patient.wantsCard)) {
        report(msg("%1 is the %2 build, but %3 is the %4 build.")
                   .with(companion, own, framework.package, other));
    }
}

/// Old releases import setuptools without saying so.
void checkUndeclaredNeeds(Diagnosis& diagnosis, const InstalledFramework& framework) {
    const Patient& patient = diagnosis.patient;
    for (const Requirement& pin : pinsOfRelease(framework)) {
        if (doctorFacts()["undeclared_needs"].texts().contains(pin.name) &&
            !patient.metadata.contains(pin.name) &&
            !isInstalledByConda(patient.metadata.value(framework.package))) {
            diagnosis
                .add(
                    "missing-dependency",
                    msg("%1 needs %2, which is not installed.").with(framework.package, pin.text()),
                    framework.id)
                .requirements.append(pin.text());
        }
    }
}

} // namespace

std::vector<Requirement> needsOfFramework(const Patient& patient,
                                          const InstalledFramework& framework) {
    std::vector<Requirement> needs = pinsOfRelease(framework);
    // On Windows, later TensorFlow is a shell around one of these.
    for (const QString& package :
         doctorFacts()["cpu_packages"].texts() + QStringList(framework.package)) {
        if (package.startsWith(framework.package)) {
            std::ranges::copy(requirementsHere(patient, package), std::back_inserter(needs));
        }
    }
    return needs;
}

void checkPackages(Diagnosis& diagnosis, const InstalledFramework& framework,
                   const Catalog& catalog) {
    checkVersions(diagnosis, framework);
    checkUndeclaredNeeds(diagnosis, framework);
    for (const QString& companion : catalog.findStack(framework.id)->companionPackages()) {
        if (diagnosis.patient.metadata.contains(companion)) {
            checkCompanion(diagnosis, framework, companion);
        }
    }
}

} // namespace gpuready
