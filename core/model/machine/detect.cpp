#include "core/model/machine/detect.h"

#include "core/base/files/files.h"
#include "core/base/threads.h"
#include "core/model/machine/find_compilers.h"
#include "core/model/machine/find_pythons.h"
#include "core/model/machine/find_toolkits.h"
#include "core/model/machine/nvml_probe.h"
#include "core/platform/display_adapters.h"
#include "core/platform/elevation.h"
#include "core/platform/folders.h"
#include "core/platform/installed_software.h"
#include "core/platform/system.h"

#include <QSysInfo>

#include <algorithm>

namespace gpuready {
namespace {

bool hasAvx() {
    return __builtin_cpu_supports("avx");
}

/// The driver knows more about the cards it runs; the bus also has those that it does not.
void addCards(Machine& machine, const Json& nvml) {
    machine.driver = member<Version>(nvml, "driver");
    machine.driverProblem = member<QString>(nvml, "problem");
    QStringList knownToDriver;
    for (const Json& gpu : member<Json>(nvml, "gpus")) {
        const auto memory = member<qint64>(gpu, "memory_mib");
        Gpu card{.name = member<QString>(gpu, "name"),
                 .pciId = member<QString>(gpu, "pci_id"),
                 .capability = member<Version>(gpu, "compute_capability"),
                 .memoryMib = memory > 0 ? std::optional(memory) : std::nullopt,
                 .usedMib = member<qint64>(gpu, "used_mib")};
        for (const Json& process : member<Json>(gpu, "processes")) {
            card.processes.push_back(
                {member<qint64>(process, "id"), member<QString>(process, "name")});
        }
        knownToDriver.append(card.pciId);
        machine.gpus.push_back(std::move(card));
    }
    for (const DisplayAdapter& adapter : displayAdapters()) {
        const Gpu gpu{
            .name = adapter.name, .pciId = adapter.pciId, .problemCode = adapter.problemCode};
        const auto withoutId = std::ranges::find(machine.gpus, QString(), &Gpu::pciId);
        if (gpu.isNvidia() && !adapter.blockingPolicy.isEmpty()) {
            machine.driverBlockedBy = adapter.blockingPolicy;
        }
        if (!gpu.isNvidia()) {
            machine.otherGpus.push_back(gpu);
        } else if (knownToDriver.removeOne(gpu.pciId)) {
            continue;
        } else if (withoutId != machine.gpus.end()) {
            withoutId->pciId = gpu.pciId;
        } else {
            machine.gpus.push_back(gpu);
        }
        if (machine.driver.isEmpty()) {
            machine.driver = adapter.nvidiaDriver;
        }
    }
}

} // namespace

Version installedDriver(const QString& ownProgram, const std::stop_token& stop) {
    Machine machine;
    addCards(machine, askDriver(ownProgram, stop));
    return machine.driver;
}

Result<Machine> detectMachine(const QString& ownProgram, const QString& folder, bool forEveryUser,
                              const std::stop_token& stop) {
    const SystemFacts system = systemFacts();
    const auto free = freeBytes(folder);
    Machine machine{.os = hostOs,
                    .osVersion = system.version,
                    .architecture = QSysInfo::currentCpuArchitecture(),
                    .distribution = system.distribution,
                    .glibc = system.glibc,
                    .isWsl = system.isWsl,
                    .isLaptop = system.isLaptop,
                    .toolkits = installedToolkits(),
                    .visualCppRuntime = visualCppRuntime(),
                    .hasRust = !rustFolder().isEmpty(),
                    .memoryMib = system.memoryMib,
                    .freeDiskMib = free ? std::optional(*free >> 20) : std::nullopt,
                    .hasAvx = hasAvx(),
                    .isElevated = isElevated(),
                    .canElevate = canElevate(),
                    .restartPending = system.restartPending,
                    .hasSmartAppControl = system.hasSmartAppControl};
    Json nvml;
    forEachInParallel(3, 3, [&](std::size_t task) {
        if (task == 0) {
            nvml = askDriver(ownProgram, stop);
        } else if (task == 1) {
            machine.cppCompilers = installedCppCompilers(stop);
        } else {
            QStringList pythons = pythonCandidates();
            if (forEveryUser) {
                pythons.removeIf([](const QString& it) { return !isSystemWideProgram(it); });
            }
            machine.pythons = findPythons(pythons, stop);
        }
    });
    if (stop.stop_requested()) {
        return cancelled();
    }
    addCards(machine, nvml);
    // On a desktop, a card that is only remembered has been taken out.
    if (machine.isLaptop && machine.gpus.empty()) {
        for (const DisplayAdapter& adapter : rememberedDisplayAdapters()) {
            if (const Gpu gpu{.name = adapter.name, .pciId = adapter.pciId}; gpu.isNvidia()) {
                machine.switchedOffGpus.push_back(gpu);
            }
        }
    }
    return machine;
}

} // namespace gpuready
