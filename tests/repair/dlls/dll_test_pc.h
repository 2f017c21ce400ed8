// Lays out a PC's folders and DLLs for the tests of DLL problems.
#pragma once

#include "core/repair/dlls/dll_problems.h"
#include "tests/support/helpers.h"
#include "tests/support/pe_builder.h"

#include <QFile>

namespace gpuready {

/// A PC with a driver and the Visual C++ runtime, and an empty venv whose site-packages is "site".
struct DllTestPc {
    TestFolder folder;
    DllSetting setting;

    explicit DllTestPc(const QString& framework)
        : setting{.framework = framework,
                  .sitePackages = folder.path("env/site"),
                  .environmentFolder = folder.path("env"),
                  .pythonFolder = folder.path("python"),
                  .python = version("3.10.11"),
                  .systemFolders = {folder.path("Windows/System32"), folder.path("Windows/System"),
                                    folder.path("Windows")},
                  .path = {folder.path("early"), folder.path("late")}} {
        for (const QString name : {"nvcuda.dll", "msvcp140.dll", "msvcp140_1.dll"}) {
            put("Windows/System32/" + name);
        }
        put("python/python310.dll", {.exports = {"Py_Main"}});
    }

    void put(const QString& path, const TestDll& dll = {}) const {
        folder.write(path, dll.bytes());
    }
    void cut(const QString& path) const { folder.write(path, TestDll().bytes().chopped(1)); }
    void remove(const QString& path) const { EXPECT_TRUE(QFile::remove(folder.path(path))); }

    /// One line a problem: "cause library", then " at FOLDER" and " good FOLDER" where known.
    [[nodiscard]] QString findings() const {
        const auto place = [&](const char* word, const QString& path) {
            return path.isEmpty() ? QString()
                                  : word + path.mid(folder.path().size() + 1).section('/', 0, -2);
        };
        QStringList lines;
        for (const DllProblem& it : findDllProblems(setting)) {
            lines.append(it.cause + ' ' + it.library + place(" at ", it.foundAt) +
                         place(" good ", it.goodCopy));
        }
        return lines.join('\n');
    }

    [[nodiscard]] DllProblem problem() const { return findDllProblems(setting).at(0); }
    [[nodiscard]] std::string evidence() const {
        return translated(problem().evidence).toStdString();
    }
};

} // namespace gpuready
