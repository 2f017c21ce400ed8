#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/model/machine/find_toolkits.h"
#include "core/python/environment/pinned_folders.h"

#include <QDir>

#include <algorithm>

namespace gpuready {
namespace {

/// Folders inside the environment are relative to its site-packages.
Json folderSettings(const Json& params, const QDir& site) {
    QString cuda = "nvidia/cuda_nvcc";
    QStringList folders;
    if (const auto version = member<Version>(params, "cuda"); !version.isEmpty()) {
        cuda = toolkitAmong(installedToolkits(), version).value_or(CudaToolkit()).folder;
        folders = {cuda + "/bin", cuda + "/bin/x64", cuda + "/lib64"};
    } else {
        for (const QString& package :
             QDir(site.filePath("nvidia")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders << "nvidia/" + package + "/bin"
                    << "nvidia/" + package + "/lib";
        }
    }
    folders.removeIf([&](const QString& folder) {
        return cuda.isEmpty() || QDir(site.filePath(folder))
                                     .entryList({"*.dll", "*.so*", "ptxas*"}, QDir::Files)
                                     .isEmpty();
    });
    return {{"module", params.at("module")},
            {"cuda", cuda},
            {"folders", folders},
            {"variables", params.at("variables")}};
}

/// A repair gives the whole "settings".
std::vector<FileToWrite> startUpFiles(const Json& params) {
    const auto environment = PythonEnvironment::at(params.at("folder").get<QString>());
    return pinFiles(environment, params.contains("settings")
                                     ? params["settings"]
                                     : folderSettings(params, environment.sitePackages()));
}

bool startUpFilesAreWritten(const Json& params, StepContext& /*context*/) {
    return std::ranges::all_of(startUpFiles(params), [](const FileToWrite& file) {
        return fileContents(file.path) == file.contents;
    });
}

Result<> writeStartUpFiles(const Json& params, StepContext& context) {
    return writeOwnFiles(PythonEnvironment::at(params.at("folder").get<QString>()),
                         startUpFiles(params), context);
}

} // namespace

StepKind libraryFoldersKind() {
    return {.isDone = startUpFilesAreWritten, .apply = writeStartUpFiles};
}

} // namespace gpuready
