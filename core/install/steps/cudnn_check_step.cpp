#include "core/install/steps/cudnn_check_step.h"

#include "core/base/files/files.h"
#include "core/install/steps/admin_steps.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/folders.h"
#include "core/system/nvidia/cudnn_checks.h"
#include "core/system/nvidia/search_path.h"

#include <QFileInfo>

namespace gpuready {
namespace {

void warnOfOtherCopies(const CudaToolkit& toolkit, const QStringList& condaFolders,
                       const Supervision& supervision) {
    const QString name = QString("cudnn64_%1.dll").arg(toolkit.cudnn[0]);
    const QString ours =
        copiesOfLibrary(name, {toolkit.folder + "/bin", toolkit.folder + "/bin/x64"}).value(0);
    const QStringList onPath = foldersOnPath();
    const QStringList found = copiesOfLibrary(name, systemLibraryFolders() + onPath);
    QStringList winners;
    for (const QString& copy : found) {
        if (isSameFolder(copy, ours)) {
            break;
        }
        winners.append(copy);
        supervision.report(Warning{
            msg("Windows would load %1 in place of %2. GPU Ready's environments get the right one; "
                "for other programs, rename that copy.")
                .with(nativePath(copy), nativePath(ours))});
    }
    if (!found.isEmpty() && winners.isEmpty()) {
        supervision.report(Activity{msg("Windows loads %1").with(nativePath(ours))});
    }
    for (const QString& copy :
         copiesOfLibrary(name, condaFolders + onPath.filter("conda", Qt::CaseInsensitive))) {
        if (!winners.contains(copy, Qt::CaseInsensitive)) {
            supervision.report(
                Warning{msg("While that conda is activated, %1 is loaded in place of %2.")
                            .with(nativePath(copy), nativePath(ours))});
        }
    }
}

} // namespace

QStringList CudnnCheckStep::condaFoldersOf(const Machine& machine) {
    QStringList folders;
    for (const PythonInstall& python : machine.pythons) {
        if (python.isConda) {
            folders.append(QFileInfo(python.interpreter).path() + "/Library/bin");
        }
    }
    return folders;
}

CudnnCheckStep CudnnCheckStep::fromJson(const Json& params) {
    return {params.at("cuda").get<Version>(), member<QStringList>(params, "conda_folders"),
            member<bool>(params, "required")};
}

Json CudnnCheckStep::toJson() const {
    return {{"cuda", cuda}, {"conda_folders", condaFolders}, {"required", required}};
}

bool CudnnCheckStep::isDone(const Look& /*look*/) {
    return false;
}

Result<> CudnnCheckStep::apply(StepContext& context) const {
    const auto toolkit = toolkitAmong(installedToolkits(), cuda);
    if (!toolkit || toolkit->cudnn.isEmpty()) {
        return {};
    }
    // Other major versions may lie beside it, and are no concern of ours.
    const QString pattern = QString("cudnn*64_%1.dll").arg(toolkit->cudnn[0]);
    const QStringList folders{toolkit->folder + "/bin", toolkit->folder + "/bin/x64"};
    const Result<> loads = requireCudnnImports(folders, pattern);
    TRY(required ? loads : asWarning(loads, context));
    warnOfOtherCopies(*toolkit, condaFolders, context.supervision);
    return {};
}

} // namespace gpuready
