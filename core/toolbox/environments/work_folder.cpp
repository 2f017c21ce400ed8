#include "core/toolbox/environments/work_folder.h"

#include "core/base/files/files.h"
#include "core/install/inspect/published.h"
#include "core/install/prepare/open_project.h"
#include "core/python/environment/layer.h"
#include "core/python/environment/receipt.h"
#include "core/toolbox/editors/environment_names.h"

#include <QStandardPaths>

namespace gpuready {
namespace {

/// Empty if it has none. A lab's project is the administrator's, and no student's to work in.
QString projectFolderOf(const PythonEnvironment& environment, const Home& home) {
    const auto receipt = readReceipt(environment);
    // A JSON file is an answer file or an export, which lies anywhere.
    if (!receipt || receipt->project.isEmpty() || receipt->project.endsWith(".json") ||
        findPublished(environment.folder)) {
        return {};
    }
    if (QFileInfo(receipt->project).isDir()) {
        return receipt->project;
    }
    const auto project = openProject(receipt->project, home, {});
    return project ? project->folder : QString();
}

} // namespace

QString ownWorkFolder(const PythonEnvironment& environment) {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/GPU Ready/" +
           labelOf(underlying(environment));
}

QString workFolderOf(const PythonEnvironment& environment, const Home& home) {
    const QString project = projectFolderOf(underlying(environment), home);
    return !project.isEmpty() && requireWritable(project) ? project : ownWorkFolder(environment);
}

} // namespace gpuready
