#include "core/model/machine/nvml_probe.h"

#include "core/platform/display_adapters.h"
#include "core/platform/process.h"

#include <algorithm>
#include <array>
#include <span>

namespace gpuready {
namespace {

// The layouts of nvmlPciInfo_t and nvmlMemory_t.
struct NvmlPciInfo {
    std::array<char, 16> legacyBusId;
    unsigned domain, bus, device;
    unsigned deviceAndVendor;
    unsigned subsystem;
    std::array<char, 32> busId;
};

struct NvmlMemory {
    unsigned long long total, free, used;
};

// nvmlProcessInfo_v1_t, for drivers that lack the _v3 functions.
struct NvmlOldProcess {
    unsigned id;
    unsigned long long usedBytes;
};

// nvmlProcessInfo_t, as the _v3 functions take it.
struct NvmlProcess {
    unsigned id;
    unsigned long long usedBytes;
    unsigned gpuInstance, computeInstance;
};

using NvmlText = std::array<char, 96>;
constexpr auto nvmlTextSize = static_cast<unsigned>(sizeof(NvmlText) - 1);

class Nvml {
public:
    explicit Nvml(std::function<void*(const char*)> lookUp) : lookUp_(std::move(lookUp)) {}

    /// Zero is success. Old drivers lack some functions.
    template <typename... Args> int call(const char* name, Args... args) const {
        constexpr int functionNotFound = 13;
        const auto function = reinterpret_cast<int (*)(Args...)>(lookUp_(name));
        return function == nullptr ? functionNotFound : function(args...);
    }

private:
    std::function<void*(const char*)> lookUp_;
};

template <typename Process>
std::optional<std::vector<NvmlOldProcess>> listProcesses(const Nvml& nvml, void* device,
                                                         const std::string& function) {
    std::vector<Process> found(512);
    auto count = static_cast<unsigned>(found.size());
    if (nvml.call(function.c_str(), device, &count, found.data()) != 0) {
        return std::nullopt;
    }
    std::vector<NvmlOldProcess> processes;
    for (const Process& it : std::span(found).first(std::min<std::size_t>(count, found.size()))) {
        processes.push_back({it.id, it.usedBytes});
    }
    return processes;
}

std::vector<NvmlOldProcess> processesOfKind(const Nvml& nvml, void* device,
                                            const std::string& kind) {
    const std::string function = "nvmlDeviceGet" + kind + "RunningProcesses";
    auto found = listProcesses<NvmlProcess>(nvml, device, function + "_v3");
    if (!found) {
        found = listProcesses<NvmlOldProcess>(nvml, device, function);
    }
    return found.value_or(std::vector<NvmlOldProcess>());
}

/// Windows does not tell NVML how much memory a process holds. It also counts many windows as
/// computing; those are told apart by being in the list of processes that draw.
Json computingProcesses(const Nvml& nvml, void* device) {
    constexpr auto notAvailable = ~0ULL;
    const auto drawing = processesOfKind(nvml, device, "Graphics");
    Json processes = Json::array();
    for (const NvmlOldProcess& process : processesOfKind(nvml, device, "Compute")) {
        std::array<char, 512> name{};
        nvml.call("nvmlSystemGetProcessName", process.id, name.data(), 511U);
        processes.push_back(
            {{"id", process.id},
             {"name", QString::fromLocal8Bit(name.data())},
             {"used_mib",
              process.usedBytes == notAvailable ? Json() : Json(process.usedBytes >> 20U)},
             {"draws", std::ranges::count(drawing, process.id, &NvmlOldProcess::id) > 0}});
    }
    return processes;
}

/// A reading is left out where the card or its driver does not report it.
void addReadings(Json& gpu, const Nvml& nvml, void* device) {
    constexpr int chipSensor = 0;
    constexpr int multiprocessorClock = 1;
    const auto add = [&](const char* key, const char* function, auto... arguments) {
        std::array<unsigned, 2> value{}; // Room for nvmlUtilization_t, whose first is the load.
        if (nvml.call(function, device, arguments..., value.data()) == 0) {
            gpu[key] = value[0];
        }
    };
    add("load_percent", "nvmlDeviceGetUtilizationRates");
    add("temperature", "nvmlDeviceGetTemperature", chipSensor);
    add("cores", "nvmlDeviceGetNumGpuCores");
    add("clock_mhz", "nvmlDeviceGetClockInfo", multiprocessorClock);
    add("top_clock_mhz", "nvmlDeviceGetMaxClockInfo", multiprocessorClock);
    add("milliwatts", "nvmlDeviceGetPowerUsage");
    add("power_source", "nvmlDeviceGetPowerSource");
    if (unsigned long long reasons = 0;
        nvml.call("nvmlDeviceGetCurrentClocksEventReasons", device, &reasons) == 0 ||
        nvml.call("nvmlDeviceGetCurrentClocksThrottleReasons", device, &reasons) == 0) {
        gpu["clock_reasons"] = reasons;
    }
}

Json describeDevice(const Nvml& nvml, void* device) {
    Json gpu = Json::object();
    if (NvmlText name{}; nvml.call("nvmlDeviceGetName", device, name.data(), nvmlTextSize) == 0) {
        gpu["name"] = QString::fromUtf8(name.data());
    }
    if (NvmlPciInfo pci{}; nvml.call("nvmlDeviceGetPciInfo_v3", device, &pci) == 0) {
        gpu["pci_id"] = QString::asprintf("%04x:%04x", pci.deviceAndVendor & 0xffffU,
                                          pci.deviceAndVendor >> 16U);
    }
    int major = 0;
    int minor = 0;
    if (nvml.call("nvmlDeviceGetCudaComputeCapability", device, &major, &minor) == 0) {
        gpu["compute_capability"] = Version::of({major, minor});
    }
    if (NvmlMemory memory{}; nvml.call("nvmlDeviceGetMemoryInfo", device, &memory) == 0) {
        gpu["memory_mib"] = memory.total >> 20U;
        gpu["used_mib"] = memory.used >> 20U;
    }
    addReadings(gpu, nvml, device);
    gpu["processes"] = computingProcesses(nvml, device);
    return gpu;
}

} // namespace

Json queryNvml() {
    constexpr int driverNotLoaded = 9;
    auto library = loadNvml();
    if (!library) {
        return Json::object();
    }
    const Nvml nvml(std::move(library));
    if (const int status = nvml.call("nvmlInit_v2"); status != 0) {
        // The library is often left behind when its driver or card is removed.
        if (status == driverNotLoaded) {
            return Json::object();
        }
        return {{"problem", "nvml-error-" + QString::number(status)}};
    }
    NvmlText driver{};
    unsigned count = 0;
    nvml.call("nvmlSystemGetDriverVersion", driver.data(), nvmlTextSize);
    nvml.call("nvmlDeviceGetCount_v2", &count);
    Json gpus = Json::array();
    for (unsigned index = 0; index < count; ++index) {
        void* device = nullptr;
        if (nvml.call("nvmlDeviceGetHandleByIndex_v2", index, &device) == 0) {
            gpus.push_back(describeDevice(nvml, device));
            gpus.back()["index"] = index;
        }
    }
    nvml.call("nvmlShutdown");
    return {{"driver", QString::fromUtf8(driver.data())}, {"gpus", gpus}};
}

Json askDriver(const QString& ownProgram, const std::stop_token& stop) {
    constexpr std::chrono::seconds nvmlTimeout(15);
    const auto outcome = runProcess({ownProgram, {nvmlProbeCommand}, nvmlTimeout}, stop);
    if (outcome && outcome->ending == ProcessOutcome::Ending::TimedOut) {
        return {{"problem", "nvml-timed-out"}};
    }
    Json reply = outcome ? parseJson(outcome->output) : Json();
    return reply.is_object() ? reply : Json{{"problem", "nvml-crashed"}};
}

} // namespace gpuready
