// What resources/repair/dlls.json and each stack's dlls.json say about Windows' DLLs.
#pragma once

#include "core/base/error.h"
#include "core/repair/explain/cause_ids.h"

namespace gpuready {

/// File names in any letter case, with at most one * for any text.
struct DllNames {
    QStringList patterns;

    [[nodiscard]] bool has(const QString& name) const;
};

/// The call that loads a DLL, which decides where it and all that it imports are looked for.
enum class DllCall : std::uint8_t {
    Plain,     ///< LoadLibrary.
    Extension, ///< Python's import.
    Ctypes,
    Restricted ///< LoadLibraryEx without PATH, whatever the Python.
};

/// One thing that a framework does as it starts. Paths begin with {site}, {environment}, {base} or
/// {system}, and {python} stands for "312".
struct DllLoad {
    QStringList files; ///< Loaded by path.
    QStringList names; ///< Searched for, if the file `by` is there.
    QString by;
    DllCall call = DllCall::Plain;
    bool thenPath = false; ///< What the call does not find is tried again with PATH.
    bool isOptional = false;
    bool isForGpu = false;
    Version cuda; ///< Only for builds with this CUDA.
};

struct FrameworkDlls {
    QString id;
    QStringList addedFolders; ///< With add_dll_directory, the last first.
    QStringList firstOnPath;
    std::vector<DllLoad> loads;
    bool refusesOlderCudnn =
        false; ///< It stops if cuDNN's minor version is older than its build's.
};

struct DllKind {
    /// How far a copy in a system folder is checked.
    enum class Check : std::uint8_t { None, Headers, Whole };

    DllNames names;
    QString missingCause = cause_id::dllLoadFailed;
    QString mismatchCause;
    bool gpuNeeds = false; ///< Even where it is delay-loaded.
    Check systemCopy = Check::None;
};

struct CudnnFamily {
    int major = 0;
    DllNames names;
    QString versionFrom; ///< The part that has the code of cudnnGetVersion.
    int majorWeight = 0; ///< In the number which that returns.
    QString opener;
    QStringList opens;
};

struct DllFacts {
    DllNames windows;
    QStringList pythonsOwn;   ///< There for certain, since Python runs.
    QStringList pythonLoaded; ///< Loaded before any framework.
    QStringList condaFolders;
    DllNames pinningPreloads;
    QStringList spareFolders; ///< Where a good copy may lie that no search reaches.
    std::vector<DllKind> kinds;
    std::vector<CudnnFamily> cudnn;
    std::vector<FrameworkDlls> frameworks;
    Message flaw; ///< The first mistake in those files.

    [[nodiscard]] const DllKind& kindOf(const QString& name) const;
    /// Null for any other library.
    [[nodiscard]] const CudnnFamily* cudnnFamilyOf(const QString& name) const;
};

[[nodiscard]] const DllFacts& dllFacts();

} // namespace gpuready
