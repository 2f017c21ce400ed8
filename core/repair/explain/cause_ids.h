// The causes of resources/repair/causes.json that code names. Scripts rely on these texts.
#pragma once

namespace gpuready::cause_id {

inline constexpr const char* basePythonMissing = "base-python-missing";
inline constexpr const char* companionMismatch = "torchvision-mismatch";
inline constexpr const char* computationFailed = "computation-failed";
inline constexpr const char* constraintClash = "constraint-clash";
inline constexpr const char* corruptFile = "corrupt-file";
inline constexpr const char* cpuOnlyBuild = "cpu-only-build";
inline constexpr const char* cudaRuntimeMissing = "cuda-runtime-missing";
inline constexpr const char* cudnnMismatch = "cudnn-mismatch";
inline constexpr const char* cudnnMissing = "cudnn-missing";
inline constexpr const char* diskFull = "disk-full";
inline constexpr const char* dllConflict = "dll-conflict";
inline constexpr const char* dllLoadFailed = "dll-load-failed";
inline constexpr const char* driverMissing = "driver-missing";
inline constexpr const char* driverTooOld = "driver-too-old";
inline constexpr const char* embeddedPython = "embedded-python";
inline constexpr const char* environmentMoved = "environment-moved";
inline constexpr const char* extensionMismatch = "extension-mismatch";
inline constexpr const char* gpuBusy = "gpu-busy";
inline constexpr const char* gpuHidden = "gpu-hidden";
inline constexpr const char* gpuOutOfMemory = "gpu-out-of-memory";
inline constexpr const char* gpuTimeout = "gpu-timeout";
inline constexpr const char* gpuTooNewForBuild = "gpu-too-new-for-build";
inline constexpr const char* gpuTooOldForBuild = "gpu-too-old-for-build";
inline constexpr const char* importFailed = "import-failed";
inline constexpr const char* missingDependency = "missing-dependency";
inline constexpr const char* modelHubUnreachable = "model-hub-unreachable";
inline constexpr const char* networkFailure = "network-failure";
inline constexpr const char* noWheelForPython = "no-wheel-for-python";
inline constexpr const char* packageClash = "package-clash";
inline constexpr const char* pageFileTooSmall = "page-file-too-small";
inline constexpr const char* pathTooLong = "path-too-long";
inline constexpr const char* python32Bit = "python-32-bit";
inline constexpr const char* pythonPath = "python-path";
inline constexpr const char* ramExhausted = "ram-exhausted";
inline constexpr const char* unfinishedInstall = "unfinished-install";
inline constexpr const char* unmetRequirement = "unmet-requirement";
inline constexpr const char* vcRuntimeMissing = "vc-runtime-missing";
inline constexpr const char* versionConflict = "version-conflict";
inline constexpr const char* wrongEnvironment = "wrong-environment";
inline constexpr const char* zlibwapiMissing = "zlibwapi-missing";

} // namespace gpuready::cause_id
