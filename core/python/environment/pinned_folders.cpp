#include "core/python/environment/pinned_folders.h"

#include "core/base/files/files.h"
#include "core/base/json/json_reader.h"

#include <QDir>

namespace gpuready {

Json pinSettingsOf(const PythonEnvironment& environment) {
    const QDir site(environment.sitePackages());
    return site.exists("gpuready-cuda.pth")
               ? parseJson(fileContents(site.filePath("gpuready_cuda.json")))
               : Json();
}

QStringList pinnedFoldersOf(const PythonEnvironment& environment) {
    const Json settings = pinSettingsOf(environment);
    QStringList folders = JsonReader(settings)["folders"].texts();
    for (QString& folder : folders) {
        folder = QDir::cleanPath(QDir(environment.sitePackages()).filePath(folder));
    }
    return folders;
}

std::vector<FileToWrite> pinFiles(const PythonEnvironment& environment, const Json& settings) {
    const QDir site(environment.sitePackages());
    return {{site.filePath("gpuready_cuda.json"), jsonDocument(settings)},
            {site.filePath("gpuready_cuda.py"), fileContents(":/probes/gpuready_cuda.py")},
            {site.filePath("gpuready-cuda.pth"), "import gpuready_cuda\n"}};
}

} // namespace gpuready
