#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"
#include "core/model/machine/machine.h"
#include "core/platform/text_file.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

Json gpusJson(const std::vector<Gpu>& gpus) {
    Json list = Json::array();
    for (const Gpu& gpu : gpus) {
        list.push_back({{"name", gpu.name},
                        {"pci_id", textOrNull(gpu.pciId)},
                        {"compute_capability", gpu.capability},
                        {"memory_mib", numberOrNull(gpu.memoryMib)},
                        {"problem_code", gpu.problemCode}});
    }
    return list;
}

Gpu readGpu(const JsonReader& row) {
    static const QRegularExpression pciId("^(?:0x)?([0-9a-f]{4}) ?: ?(?:0x)?([0-9a-f]{4})$");
    Gpu gpu{.name = row["name"].text(),
            .capability = row["compute_capability"].version(),
            .memoryMib = row["memory_mib"].number(),
            .problemCode = static_cast<int>(row["problem_code"].number().value_or(0))};
    if (gpu.capability[0] >= 20) {
        row["compute_capability"].reject(msg("\"%1\" is written like \"8.6\", not %2."));
    }
    if (const auto match = pciId.match(row["pci_id"].text().toLower()); match.hasMatch()) {
        gpu.pciId = match.captured(1) + ':' + match.captured(2);
    } else if (row["pci_id"].exists()) {
        row["pci_id"].reject(msg("\"%1\" is written like \"10de:1e07\", not %2."));
    } else if (gpu.capability.isEmpty() && gpu.isNvidia()) {
        row.reject(msg("\"%1\" needs a \"compute_capability\" or a \"pci_id\"."));
    }
    return gpu;
}

void readSoftware(const JsonReader& profile, Machine& machine) {
    for (const JsonReader& row : profile["cuda_toolkits"].items()) {
        machine.toolkits.push_back({row["version"].required().version(), row["folder"].text(),
                                    row["cudnn"].version(), row["zlibwapi"].flag(),
                                    row["reusable"].flag(true), row["nvcc"].flag(true)});
    }
    for (const JsonReader& row : profile["pythons"].items()) {
        machine.pythons.push_back({row["version"].required().version(),
                                   row["interpreter"].required().text(),
                                   row["bits"].number().value_or(64) == 64,
                                   row["conda"].flag(),
                                   row["free_threaded"].flag(),
                                   {},
                                   row["arm"].flag()});
    }
    machine.visualCppRuntime = profile["visual_cpp_runtime"].version();
    for (const JsonReader& row : profile["cpp_compilers"].items()) {
        machine.cppCompilers.push_back({row["version"].required().version(), row["path"].text()});
    }
    machine.hasRust = profile["rust"].flag();
}

} // namespace

bool Gpu::isNvidia() const {
    static const QRegularExpression otherMaker(R"(\b(AMD|Radeon|Intel)\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    return pciId.isEmpty() ? !name.contains(otherMaker) : pciId.startsWith("10de:");
}

Json profileJson(const Machine& machine) {
    Json toolkits = Json::array();
    for (const CudaToolkit& toolkit : machine.toolkits) {
        toolkits.push_back({{"version", toolkit.version},
                            {"folder", nativePath(toolkit.folder)},
                            {"cudnn", toolkit.cudnn},
                            {"zlibwapi", toolkit.hasZlib},
                            {"reusable", toolkit.reusable},
                            {"nvcc", toolkit.hasNvcc}});
    }
    Json compilers = Json::array();
    for (const CppCompiler& compiler : machine.cppCompilers) {
        compilers.push_back({{"version", compiler.version}, {"path", nativePath(compiler.path)}});
    }
    Json pythons = Json::array();
    for (const PythonInstall& python : machine.pythons) {
        pythons.push_back({{"version", python.version},
                           {"interpreter", nativePath(python.interpreter)},
                           {"bits", python.is64Bit ? 64 : 32},
                           {"arm", python.isArm},
                           {"conda", python.isConda},
                           {"free_threaded", python.isFreeThreaded}});
    }
    return {{"format", 1},
            {"os",
             {{"family", osFamilyName(machine.os)},
              {"version", machine.osVersion},
              {"architecture", machine.architecture},
              {"distribution", machine.distribution},
              {"glibc", machine.glibc},
              {"wsl", machine.isWsl}}},
            {"driver", machine.driver},
            {"driver_problem", textOrNull(machine.driverProblem)},
            {"driver_blocked_by", textOrNull(machine.driverBlockedBy)},
            {"gpus", gpusJson(machine.gpus)},
            {"other_gpus", gpusJson(machine.otherGpus)},
            {"switched_off_gpus", gpusJson(machine.switchedOffGpus)},
            {"cuda_toolkits", toolkits},
            {"pythons", pythons},
            {"visual_cpp_runtime", machine.visualCppRuntime},
            {"cpp_compilers", compilers},
            {"rust", machine.hasRust},
            {"memory_mib", numberOrNull(machine.memoryMib)},
            {"free_disk_mib", numberOrNull(machine.freeDiskMib)},
            {"avx", machine.hasAvx},
            {"laptop", machine.isLaptop},
            {"elevated", machine.isElevated},
            {"can_elevate", machine.canElevate},
            {"restart_pending", machine.restartPending},
            {"smart_app_control", machine.hasSmartAppControl}};
}

Result<Machine> machineFromProfile(const Json& json, const QString& source) {
    const JsonReader profile(json);
    if (profile["format"].number().value_or(1) != 1) {
        profile["format"].reject(msg("\"%1\" is %2, which needs a newer GPU Ready."));
    }
    const JsonReader os = profile["os"].required();
    Machine machine{.os = osFamilyNamed(os["family"].required().choice({"windows", "linux"})),
                    .osVersion = os["version"].text(),
                    .architecture = os["architecture"].text("x86_64").toLower(),
                    .distribution = os["distribution"].texts(),
                    .glibc = os["glibc"].version(),
                    .isWsl = os["wsl"].flag(),
                    .isLaptop = profile["laptop"].flag(),
                    .driver = profile["driver"].version(),
                    .driverProblem = profile["driver_problem"].text(),
                    .driverBlockedBy = profile["driver_blocked_by"].text(),
                    .memoryMib = profile["memory_mib"].number(),
                    .freeDiskMib = profile["free_disk_mib"].number(),
                    .hasAvx = profile["avx"].flag(true),
                    .isElevated = profile["elevated"].flag(),
                    .canElevate = profile["can_elevate"].flag(true),
                    .restartPending = profile["restart_pending"].flag(),
                    .hasSmartAppControl = profile["smart_app_control"].flag()};
    if (!machine.driver.isEmpty() && machine.driver[0] < 100) {
        profile["driver"].reject(msg("\"%1\" is NVIDIA's number, like \"536.99\", not %2."));
    }
    for (const char* list : {"gpus", "other_gpus"}) {
        for (const JsonReader& row : profile[list].items()) {
            const Gpu gpu = readGpu(row);
            if (gpu.isNvidia()) {
                machine.gpus.push_back(gpu);
            } else {
                machine.otherGpus.push_back(gpu);
            }
        }
    }
    for (const JsonReader& row : profile["switched_off_gpus"].items()) {
        machine.switchedOffGpus.push_back(readGpu(row));
    }
    readSoftware(profile, machine);
    if (!profile.problem().isEmpty()) {
        return fail(Failure::Input, error_code::badProfile,
                    msg("The machine profile %1 cannot be used.").with(source),
                    msg("Correct it, or make a new one on that PC with: gpuready detect --json"),
                    {profile.problem()});
    }
    return machine;
}

Result<Machine> readProfile(const QString& path) {
    const TypedJson document = TRY(readTypedJson(path));
    return machineFromProfile(document.root, document.source);
}

} // namespace gpuready
