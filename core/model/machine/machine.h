// A PC as plain data, and the profile that stores it.
#pragma once

#include "core/base/error.h"
#include "core/base/json/json.h"
#include "core/base/os_family.h"

namespace gpuready {

struct GpuProcess {
    qint64 id = 0;
    QString name;
};

struct Gpu {
    QString name;
    QString pciId; ///< "10de:1e07"; a profile may give only the capability.
    Version capability;
    std::optional<qint64> memoryMib;
    int problemCode = 0; ///< Device Manager's.
    /// What uses the card just now. A profile has neither of these.
    qint64 usedMib = 0;
    std::vector<GpuProcess> processes;

    [[nodiscard]] bool isNvidia() const;
    /// The half of the PCI id after the colon.
    [[nodiscard]] int device() const { return pciId.section(':', 1).toInt(nullptr, 16); }
};

struct CudaToolkit {
    Version version;
    QString folder;
    Version cudnn;
    bool hasZlib = false;
    /// It has the compiler and the libraries that frameworks load, and is there for every user.
    bool reusable = true;
    bool hasNvcc = true;
};

/// An MSVC toolset, or a g++.
struct CppCompiler {
    Version version;
    QString path; ///< The Visual Studio product's folder, or the program.
};

struct PythonInstall {
    Version version;
    QString interpreter;
    bool is64Bit = true;
    bool isConda = false;
    bool isFreeThreaded = false;
    QStringList siteFolders; ///< Where it imports packages from, in order. Not in a profile.
    bool isArm = false; ///< Windows on ARM runs x86-64 programs too, so a PC may have both kinds.

    /// The ordinary 64-bit build, for which the catalog's wheels are made.
    [[nodiscard]] bool takesOurWheels() const { return is64Bit && !isArm && !isFreeThreaded; }
};

/// What a plan needs to know about a PC. The defaults are "not installed" and "ample".
struct Machine {
    OsFamily os = OsFamily::Windows;
    QString osVersion;
    QString architecture = "x86_64";
    QStringList distribution;
    Version glibc;
    bool isWsl = false;
    bool isLaptop = false;

    Version driver;
    QString driverProblem;   ///< Why the driver did not answer, if it is there but did not.
    QString driverBlockedBy; ///< A device-installation policy.
    std::vector<Gpu> gpus;   ///< NVIDIA's.
    std::vector<Gpu> otherGpus;
    /// NVIDIA's that a laptop remembers, when it has none on the bus: a battery mode takes them
    /// off.
    std::vector<Gpu> switchedOffGpus;

    std::vector<CudaToolkit> toolkits;
    std::vector<PythonInstall> pythons;
    Version visualCppRuntime;
    std::vector<CppCompiler> cppCompilers; ///< Best first.
    bool hasRust = false;

    std::optional<qint64> memoryMib;
    std::optional<qint64> freeDiskMib;
    bool hasAvx = true;
    bool isElevated = false;
    bool canElevate = true;
    bool restartPending = false;
    bool hasSmartAppControl = false;
};

[[nodiscard]] Json profileJson(const Machine& machine);
/// Keys that it does not know are ignored, so a later version's profile still opens.
[[nodiscard]] Result<Machine> machineFromProfile(const Json& json, const QString& source);
[[nodiscard]] Result<Machine> readProfile(const QString& path);

} // namespace gpuready
