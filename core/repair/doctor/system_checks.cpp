#include "core/base/files/files.h"
#include "core/python/packages/package_metadata.h"
#include "core/repair/doctor/diagnosis.h"
#include "core/system/tuning/page_file.h"
#include "core/system/tuning/tweaks.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

void checkVisibleCards(Diagnosis& diagnosis, const Machine& machine) {
    if (!qEnvironmentVariableIsSet("CUDA_VISIBLE_DEVICES")) {
        return;
    }
    // CUDA stops reading at the first entry that is not a card.
    const QString value = qEnvironmentVariable("CUDA_VISIBLE_DEVICES");
    const QString first = value.section(',', 0, 0).trimmed();
    bool isNumber = false;
    const uint index = first.toUInt(&isNumber);
    if (isNumber ? index >= machine.gpus.size()
                 : !first.startsWith("GPU-") && !first.startsWith("MIG-")) {
        diagnosis.add("gpu-hidden",
                      msg("CUDA_VISIBLE_DEVICES is \"%1\", which names no card here.").with(value));
    }
}

/// The desktop always holds a little of the card, so only one that is nearly full counts.
void checkBusyCards(Diagnosis& diagnosis, const Machine& machine) {
    if (!std::ranges::all_of(machine.gpus, [](const Gpu& it) {
            return it.memoryMib && it.usedMib * 10 >= *it.memoryMib * 8;
        })) {
        return;
    }
    for (const Gpu& gpu : machine.gpus) {
        diagnosis.add("gpu-busy", msg("%1 of the %2 MiB of the %3 are in use.")
                                      .with(gpu.usedMib, *gpu.memoryMib, gpu.name));
        for (const GpuProcess& process : gpu.processes) {
            diagnosis.add("gpu-busy", msg("Process %1 uses it: %2").with(process.id, process.name));
        }
    }
}

/// Each worker commits gigabytes for CUDA's DLLs, however little of that it touches.
void checkPageFile(Diagnosis& diagnosis, const Machine& machine) {
    constexpr qint64 ampleMib = qint64{32} << 10;
    const auto files = configuredPageFiles();
    // A limit on a page file that Windows has not made says nothing.
    if (!files || !machine.memoryMib || (!files->empty() && !isPageFileInUse())) {
        return;
    }
    qint64 mostMib = 0;
    for (const PageFile& file : *files) {
        mostMib += file.maximumMib > 0 ? file.maximumMib : ampleMib; // Windows manages it.
    }
    if (mostMib == 0 ||
        (mostMib < *machine.memoryMib / 2 && mostMib + *machine.memoryMib < ampleMib)) {
        diagnosis.add("page-file-too-small",
                      mostMib == 0
                          ? msg("The page file is turned off.")
                          : msg("The page file is limited to %1 MiB, beside %2 MiB of memory.")
                                .with(mostMib, *machine.memoryMib));
    }
}

void checkPathLengths(Diagnosis& diagnosis, const InstalledFramework& framework) {
    constexpr qsizetype longestPath = 259;
    if (areLongPathsOn()) {
        return;
    }
    for (const RecordedFile& file :
         recordedFiles(diagnosis.patient.metadata.value(framework.package))) {
        // Nothing opens the C++ headers and licences, which have the longest names.
        if (file.path.size() > longestPath &&
            (file.path.endsWith(".py") || file.path.endsWith(".pyd"))) {
            diagnosis.add("path-too-long",
                          msg("Long paths are off, and this one has %1 characters: %2")
                              .with(file.path.size(), nativePath(file.path)));
            return;
        }
    }
}

void checkDisks(Diagnosis& diagnosis) {
    constexpr qint64 leastBytes = 1'000'000'000;
    for (const QString& folder : {diagnosis.patient.environment.folder, QDir::tempPath()}) {
        // A read-only image always has none.
        if (const qint64 room = freeBytes(folder).value_or(leastBytes);
            room < leastBytes && QFileInfo(folder).isWritable()) {
            diagnosis.add(
                "disk-full",
                msg("The drive of %1 has %2 free.").with(nativePath(folder), sizeText(room)));
        }
    }
}

} // namespace

void checkPython(Diagnosis& diagnosis) {
    const Patient& patient = diagnosis.patient;
    const PythonEnvironment& environment = patient.environment;
    if (!patient.otherPython.isEmpty()) {
        diagnosis.add("base-python-missing",
                      msg("%1 now starts Python %2, but its packages are for Python %3.")
                          .with(nativePath(environment.interpreter), patient.otherPython,
                                environment.pythonVersion()));
    } else if (!patient.python) {
        const QString base = environment.baseFolder();
        Problem& problem = diagnosis.add(
            "base-python-missing",
            base.isEmpty() ? msg("%1 does not start.").with(nativePath(environment.interpreter))
                           : msg("%1 does not start. It was made from the Python %2 in %3.")
                                 .with(nativePath(environment.interpreter),
                                       environment.pythonVersion(), base));
        std::ranges::copy(patient.whyNoPython, std::back_inserter(problem.finding.evidence));
    } else if (!patient.python->is64Bit) {
        diagnosis.add("python-32-bit",
                      msg("%1 is 32-bit.").with(nativePath(environment.interpreter)));
    }
    if (QFileInfo::exists(environment.installingListPath())) {
        QStringList names = environment.unfinishedPackages();
        Problem& problem =
            diagnosis.add("unfinished-install",
                          msg("These packages may be half there: %1").with(names.join(' ')));
        // One that is not there at all is found missing, if the framework needs it.
        names.removeIf([&](const QString& it) { return patient.versionOf(it).isEmpty(); });
        problem.damaged = patient.frameworks.empty() ? QStringList() : names;
    }
}

void checkSystem(Diagnosis& diagnosis, const Machine& machine) {
    const Patient& patient = diagnosis.patient;
    const bool computesOnCard =
        patient.wantsCard &&
        std::ranges::any_of(patient.frameworks,
                            [](const InstalledFramework& it) { return !it.isCpuBuild; });
    if (computesOnCard) {
        checkVisibleCards(diagnosis, machine);
        checkBusyCards(diagnosis, machine);
        checkPageFile(diagnosis, machine);
    }
    for (const InstalledFramework& framework :
         machine.os == OsFamily::Windows ? patient.frameworks : std::vector<InstalledFramework>()) {
        checkPathLengths(diagnosis, framework);
        // conda brings its own.
        if (machine.visualCppRuntime.isEmpty() &&
            patient.environment.kind != PythonEnvironment::Kind::Conda) {
            diagnosis.add("vc-runtime-missing", msg("This PC has no 64-bit Visual C++ runtime."));
        }
    }
    checkDisks(diagnosis);
}

} // namespace gpuready
