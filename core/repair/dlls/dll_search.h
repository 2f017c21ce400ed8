// The order in which Windows and Python search folders for a DLL.
#pragma once

#include "core/repair/dlls/dll_facts.h"
#include "core/repair/dlls/dll_files.h"
#include "core/repair/dlls/dll_problems.h"

namespace gpuready {

/// Where one Python, with one framework, looks for DLLs. The current folder is left out, since it
/// is not the environment's.
class DllSearch {
public:
    /// All three must outlive it.
    DllSearch(const DllSetting& setting, const FrameworkDlls& framework, DllFiles& files);

    /// The folders in order. `ownFolder` is that of the DLL that the call names by its path.
    [[nodiscard]] QStringList order(DllCall call, const QString& ownFolder = {},
                                    bool thenPath = false) const;
    /// Every folder that might hold a better copy than the one that wins.
    [[nodiscard]] QStringList everywhere() const;
    /// The pinned DLLs that the environment loads by path, because another copy would beat PATH.
    [[nodiscard]] QStringList preloaded() const;

    /// What is there of the paths that the facts give.
    [[nodiscard]] QStringList existing(const QStringList& patterns) const;
    /// The same path, whether or not it is there.
    [[nodiscard]] QString expanded(const QString& pattern) const;
    [[nodiscard]] bool isInSystemFolder(const QString& path) const;
    [[nodiscard]] bool isInEnvironment(const QString& path) const;
    /// "torchvision\_C.pyd" in site-packages, where the name alone says too little; else the name.
    [[nodiscard]] QString shownName(const QString& path) const;

private:
    [[nodiscard]] QStringList restrictedOrder(const QString& ownFolder) const;

    const DllSetting& setting_;
    DllFiles& files_;
    QStringList added_;
    QStringList path_;
};

} // namespace gpuready
