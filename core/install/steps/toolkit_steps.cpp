#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/folders.h"
#include "core/system/nvidia/cudnn_checks.h"
#include "core/system/nvidia/search_path.h"

namespace gpuready {
namespace {

/// Its folder is empty while it is not installed.
CudaToolkit toolkitIn(const Json& params) {
    return toolkitAmong(installedToolkits(), params.at("cuda").get<Version>())
        .value_or(CudaToolkit());
}

bool cudnnIsThere(const Json& params, StepContext& /*context*/) {
    const CudaToolkit toolkit = toolkitIn(params);
    return cudnnServes(toolkit.cudnn, params.at("minimum").get<Version>()) &&
           (toolkit.hasZlib || params.at("zlibwapi").is_null());
}

Result<> installCudnn(const Json& params, StepContext& context) {
    Json request{{"cuda", params.at("cuda")}};
    for (const char* component : {"cudnn", "zlibwapi"}) {
        for (const Artifact& archive : artifactsIn(params, {component})) {
            request[component] = TRY(context.store.get(archive)).path;
        }
    }
    TRY(asAdministrator(step_kind::cudnn, request, context));
    if (cudnnIsThere(params, context)) {
        return {};
    }
    return fail(Failure::Step, error_code::cudnnMismatch,
                msg("The archive did not hold cuDNN %1 for Windows.")
                    .with(params.at("minimum").get<Version>()),
                msg("Use the cuDNN that was built for this CUDA version. With no --from, GPU Ready "
                    "picks it."));
}

Result<> leadPathWithToolkit(const Json& params, StepContext& context) {
    const auto reply = asAdministrator(step_kind::cudaPath, {{"cuda", params.at("cuda")}}, context);
    return asOptional(reply.map([](const Json&) {}), params, context);
}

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

Result<> checkCudnn(const Json& params, StepContext& context) {
    const CudaToolkit toolkit = toolkitIn(params);
    if (toolkit.cudnn.isEmpty()) {
        return {};
    }
    // Other major versions may lie beside it, and are no concern of ours.
    const QString pattern = QString("cudnn*64_%1.dll").arg(toolkit.cudnn[0]);
    const QStringList folders{toolkit.folder + "/bin", toolkit.folder + "/bin/x64"};
    TRY(asOptional(requireCudnnImports(folders, pattern), params, context));
    warnOfOtherCopies(toolkit, member<QStringList>(params, "conda_folders"), context.supervision);
    return {};
}

} // namespace

StepKind cudnnKind() {
    return {.isDone = cudnnIsThere, .apply = installCudnn, .files = [](const Json& params) {
                return artifactsIn(params, {"cudnn", "zlibwapi"});
            }};
}

StepKind cudaPathKind() {
    return {.isDone =
                [](const Json& params, StepContext&) {
                    const QString folder = toolkitIn(params).folder;
                    return !folder.isEmpty() && leadsPath(folder);
                },
            .apply = leadPathWithToolkit,
            .changesThings = false};
}

StepKind cudnnCheckKind() {
    return {.isDone = [](const Json&, StepContext&) { return false; },
            .apply = checkCudnn,
            .changesThings = false};
}

} // namespace gpuready
