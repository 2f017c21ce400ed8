#include "core/base/files/files.h"
#include "core/journal/changes.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/find_toolkits.h"
#include "core/platform/sha256.h"
#include "core/system/nvidia/cudnn_archive.h"
#include "core/system/nvidia/cudnn_checks.h"
#include "core/system/nvidia/search_path.h"
#include "core/system/worker/admin_work.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpuready {
namespace {

/// Found by its version, so that a request cannot name a folder.
Result<CudaToolkit> toolkitOf(const AdminTask& task) {
    const Version cuda = task.request["cuda"].version();
    if (auto toolkit = toolkitAmong(installedToolkits(), cuda)) {
        return *toolkit;
    }
    return fail(Failure::Step, error_code::noToolkit,
                msg("CUDA Toolkit %1 is not installed.").with(cuda),
                msg("\"gpuready cuda list\" shows those that are."));
}

/// Gives the places in the toolkit of what it laid out.
Result<QStringList> stageArchive(const AdminTask& task, const QString& component,
                                 const Catalog& builtIn) {
    if (!task.request[component].exists()) {
        return QStringList();
    }
    const QString archive = task.staging + '/' + component + ".zip";
    TRY(copyContents(task.request[component].text(), archive));
    const QString sha256 = TRY(sha256OfFile(archive));
    if (!task.vouchedFor.contains(sha256) &&
        std::ranges::none_of(builtIn.downloadsOf(component, OsFamily::Windows),
                             [&](const Download& it) { return it.artifact.sha256 == sha256; })) {
        return fail(Failure::Step, error_code::hashMismatch,
                    msg("%1 is not the archive that was agreed to.")
                        .with(nativePath(task.request[component].text())),
                    msg("Run it again, and it is downloaded again."));
    }
    return layOutForToolkit(archive, task.staging);
}

/// What makes a toolkit seem to have cuDNN goes in last, so that a half-copied one never does.
int placingOrder(const QString& place) {
    static const QRegularExpression mainLibrary("/cudnn64_[0-9]+[.]dll$");
    if (place.endsWith("/cudnn.h") || place.endsWith("/cudnn_version.h")) {
        return 2;
    }
    return place.contains(mainLibrary) ? 1 : 0;
}

Result<> setVariable(Journal& journal, const QString& name, const QString& text, int newType) {
    const auto old = readRegistryValue(machineVariablesKey, name);
    if (old && !old->isText()) {
        return fail(Failure::Step, error_code::badPathVariable,
                    msg("The variable %1 is not stored as text, so it is left alone.").with(name),
                    msg("Save it once under System Properties > Environment Variables, and run "
                        "this again."));
    }
    constexpr qsizetype longestVariable = 32'767;
    if (text.size() >= longestVariable) {
        return fail(Failure::Step, error_code::badPathVariable,
                    msg("The variable %1 would be longer than Windows allows, so it is left alone.")
                        .with(name),
                    msg("Remove entries that you no longer need, and run this again."));
    }
    if (old && old->text() == text) {
        return {};
    }
    return changeRegistryValue(journal, machineVariablesKey, name,
                               RegistryValue::ofText(text, old ? old->type : newType));
}

} // namespace

Result<Json> placeCudnn(const AdminTask& task) {
    const Catalog builtIn = TRY(loadCatalog());
    const QString toolkit = TRY(toolkitOf(task)).folder;
    QStringList places = TRY(stageArchive(task, "zlibwapi", builtIn));
    places += TRY(stageArchive(task, "cudnn", builtIn));
    TRY(requireCudnnImports({task.staging + "/bin", toolkit + "/bin", toolkit + "/bin/x64"}));
    std::ranges::stable_sort(places, {}, placingOrder);
    for (const QString& place : places) {
        TRY(replaceFile(task.journal, toolkit + '/' + place, task.staging + '/' + place,
                        task.backups));
    }
    return Json{{"files", places}};
}

Result<Json> putToolkitFirst(const AdminTask& task) {
    const QString toolkit = TRY(toolkitOf(task)).folder;
    const QString path =
        readRegistryValue(machineVariablesKey, "Path").value_or(RegistryValue()).text();
    TRY(setVariable(task.journal, "Path", withFoldersFirst(path, pathFoldersOf(toolkit)),
                    RegistryValue::expandingText));
    TRY(setVariable(task.journal, "CUDA_PATH", nativePath(toolkit), RegistryValue::plainText));
    broadcastVariablesChanged();
    return Json::object();
}

} // namespace gpuready
