#include "core/toolbox/environments/work_folder.h"

#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/model/project/lock_file.h"
#include "core/model/project/project.h"
#include "core/python/environment/layer.h"
#include "core/python/environment/receipt.h"
#include "core/toolbox/editors/environment_names.h"

#include <QStandardPaths>

namespace gpuready {
namespace {

/// Empty if it has none. A lab's project is the administrator's, and no student's to work in.
QString projectFolderOf(const PythonEnvironment& environment) {
    const auto receipt = readReceipt(environment);
    // A JSON file is an answer file or an export, which lies anywhere.
    if (!receipt || receipt->project.isEmpty() || receipt->project.endsWith(".json") ||
        isExport(receipt->project) || findPublished(environment.folder)) {
        return {};
    }
    if (!receipt->unpackedIn.isEmpty()) {
        return receipt->unpackedIn;
    }
    if (!QFileInfo(receipt->project).isFile()) {
        return receipt->project;
    }
    const QString folder = folderOfDependencyFile(receipt->project);
    return isGeneralFolder(folder) ? QString() : folder;
}

} // namespace

QString ownWorkFolder(const PythonEnvironment& environment) {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/GPU Ready/" +
           labelOf(underlying(environment));
}

QString workFolderOf(const PythonEnvironment& environment) {
    const QString project = projectFolderOf(underlying(environment));
    return QFileInfo(project).isDir() && requireWritable(project) ? project
                                                                  : ownWorkFolder(environment);
}

} // namespace gpuready
