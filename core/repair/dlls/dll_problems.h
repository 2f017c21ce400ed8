// Finds what would stop a framework's DLLs from loading on Windows.
#pragma once

#include "core/base/text/message.h"

#include <cstdint>

namespace gpuready {

/// All that decides which DLLs a Windows environment gets.
struct DllSetting {
    QString framework; ///< A stack's id.
    QString sitePackages;
    QString environmentFolder;
    QString pythonFolder; ///< Of the real python.exe: the base, for a venv.
    Version python;
    bool isConda = false;      ///< The interpreter is conda's.
    QStringList systemFolders; ///< System32, System and Windows, in this order.
    QStringList path;          ///< PATH as that Python would start with.
    QStringList pinnedFolders; ///< Absolute, from gpuready_cuda.json.
    /// What the build was made for. Both are empty when the GPU libraries are not to be looked for;
    /// those that the framework cannot even be imported without are looked for all the same.
    Version cuda;
    Version cudnn;
};

struct DllProblem {
    enum class Kind : std::uint8_t { Missing, Damaged, WrongMachine, MissingSymbol, WrongVersion };

    Kind kind = Kind::Missing;
    QString cause;
    QString library;  ///< A file name.
    QString neededBy; ///< The importer, or what opens it by name. Empty for the framework's own.
    QString foundAt;  ///< The copy that wins. Empty when it is missing.
    QString goodCopy; ///< One that would do, later in the search or out of its reach. May be empty.
    Message evidence;
};

/// What would stop the framework's DLLs from loading: at most one problem for each library, and one
/// for all of cuDNN's versions. It only reads files, so it works on any system.
[[nodiscard]] std::vector<DllProblem> findDllProblems(const DllSetting& setting);

} // namespace gpuready
