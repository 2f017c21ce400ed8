#include "core/base/files/files.h"
#include "core/base/text/ini.h"
#include "core/python/packages/package_metadata.h"
#include "core/repair/doctor/diagnosis.h"
#include "core/repair/explain/cause_ids.h"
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
    const bool namesCardByNumber = isNumber && index < machine.gpus.size();
    const bool namesCardById = first.startsWith("GPU-") || first.startsWith("MIG-");
    if (!namesCardByNumber && !namesCardById) {
        diagnosis.add(cause_id::gpuHidden,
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
        diagnosis.add(cause_id::gpuBusy, msg("%1 of the %2 MiB of the %3 are in use.")
                                             .with(gpu.usedMib, *gpu.memoryMib, gpu.name));
        for (const GpuProcess& process : gpu.processes) {
            diagnosis.add(cause_id::gpuBusy,
                          msg("Process %1 uses it: %2").with(process.id, process.name));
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
        const bool isManagedByWindows = file.maximumMib <= 0;
        mostMib += isManagedByWindows ? ampleMib : file.maximumMib;
    }
    if (mostMib == 0 ||
        (mostMib < *machine.memoryMib / 2 && mostMib + *machine.memoryMib < ampleMib)) {
        diagnosis.add(cause_id::pageFileTooSmall,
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
         recordedFiles(diagnosis.inspection.metadata.value(framework.package))) {
        // Nothing opens the C++ headers and licences, which have the longest names.
        if (file.path.size() > longestPath &&
            (file.path.endsWith(".py") || file.path.endsWith(".pyd"))) {
            diagnosis.add(cause_id::pathTooLong,
                          msg("Long paths are off, and this one has %1 characters: %2")
                              .with(file.path.size(), nativePath(file.path)));
            return;
        }
    }
}

void checkDisks(Diagnosis& diagnosis) {
    constexpr qint64 leastBytes = 1'000'000'000;
    for (const QString& folder : {diagnosis.inspection.environment.folder, QDir::tempPath()}) {
        // A read-only image never has free space, and that is no fault.
        if (const qint64 room = freeBytes(folder).value_or(leastBytes);
            room < leastBytes && QFileInfo(folder).isWritable()) {
            diagnosis.add(
                cause_id::diskFull,
                msg("The drive of %1 has %2 free.").with(nativePath(folder), sizeText(room)));
        }
    }
}

} // namespace

void checkPython(Diagnosis& diagnosis) {
    const Inspection& inspection = diagnosis.inspection;
    const PythonEnvironment& environment = inspection.environment;
    if (!inspection.otherPython.isEmpty()) {
        diagnosis.add(cause_id::basePythonMissing,
                      msg("%1 now starts Python %2, but its packages are for Python %3.")
                          .with(nativePath(environment.interpreter), inspection.otherPython,
                                environment.pythonVersion()));
    } else if (!inspection.python) {
        const QString base = environment.baseFolder();
        Problem& problem = diagnosis.add(
            cause_id::basePythonMissing,
            base.isEmpty() ? msg("%1 does not start.").with(nativePath(environment.interpreter))
                           : msg("%1 does not start. It was made from the Python %2 in %3.")
                                 .with(nativePath(environment.interpreter),
                                       environment.pythonVersion(), base));
        if (const auto home = readIniValue(environment.folder + "/pyvenv.cfg", "home"); !home) {
            problem.finding.evidence.push_back(home.error().message);
            problem.finding.evidence.push_back(home.error().hint);
        }
        std::ranges::copy(inspection.whyNoPython, std::back_inserter(problem.finding.evidence));
    } else if (!inspection.python->is64Bit) {
        diagnosis.add(cause_id::python32Bit,
                      msg("%1 is 32-bit.").with(nativePath(environment.interpreter)));
    }
    if (QFileInfo::exists(environment.installingListPath())) {
        QStringList names = environment.unfinishedPackages();
        Problem& problem = diagnosis.add(
            cause_id::unfinishedInstall,
            msg("These packages may be only partly installed: %1").with(names.join(' ')));
        // checkDependencies finds the packages that are not there at all.
        names.removeIf([&](const QString& it) { return inspection.versionOf(it).isEmpty(); });
        if (!inspection.frameworks.empty()) {
            problem.damaged = names;
        }
    }
}

void checkSystem(Diagnosis& diagnosis, const Machine& machine) {
    const Inspection& inspection = diagnosis.inspection;
    const bool computesOnCard =
        inspection.wantsCard &&
        std::ranges::any_of(inspection.frameworks,
                            [](const InstalledFramework& it) { return !it.isCpuBuild; });
    if (computesOnCard) {
        checkVisibleCards(diagnosis, machine);
        checkBusyCards(diagnosis, machine);
        checkPageFile(diagnosis, machine);
    }
    if (machine.os == OsFamily::Windows && !inspection.frameworks.empty()) {
        for (const InstalledFramework& framework : inspection.frameworks) {
            checkPathLengths(diagnosis, framework);
        }
        // conda brings its own Visual C++ runtime.
        if (machine.visualCppRuntime.isEmpty() &&
            inspection.environment.kind != PythonEnvironment::Kind::Conda) {
            diagnosis.add(cause_id::vcRuntimeMissing,
                          msg("This PC has no 64-bit Visual C++ runtime."));
        }
    }
    checkDisks(diagnosis);
}

} // namespace gpuready
