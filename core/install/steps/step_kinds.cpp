#include "core/install/steps/step_kinds.h"

#include "core/python/environment/removal.h"
#include "core/python/environment/venv_files.h"

#include <map>

namespace gpuready {
namespace {

Result<> applyVerify(const Json& params, StepContext& context) {
    context.verification =
        TRY(verifyEnvironment(PythonEnvironment::at(params.at("folder").get<QString>()),
                              params.at("task").get<VerificationTask>(), context.supervision));
    return {};
}

} // namespace

Result<> writeOwnFiles(const PythonEnvironment& environment, const std::vector<FileToWrite>& files,
                       StepContext& context) {
    for (const QString& copy :
         TRY(changeOwnFiles(context.journal, ownFilesOf(environment, context.home), files))) {
        context.supervision.report(Warning{keptFileSentences({copy}).front()});
    }
    return {};
}

const StepKind* findStepKind(const QString& kind) {
    static const std::map<QString, StepKind> kinds{
        {step_kind::nothing, {.isDone = [](const Json&, StepContext&) { return true; }}},
        {step_kind::driver, driverKind()},
        {step_kind::cuda, cudaKind()},
        {step_kind::cudnn, cudnnKind()},
        {step_kind::cudaPath, cudaPathKind()},
        {step_kind::cudnnCheck, cudnnCheckKind()},
        {step_kind::hideUpdates, hideUpdatesKind()},
        {step_kind::excludeDrivers, excludeDriversKind()},
        {step_kind::visualCpp, visualCppKind()},
        {step_kind::privatePython, privatePythonKind()},
        {step_kind::venv, venvKind()},
        {step_kind::relinkVenv, relinkVenvKind()},
        {step_kind::newFolder, newFolderKind()},
        {step_kind::packages, packagesKind()},
        {step_kind::ownCopies, ownCopiesKind()},
        {step_kind::copyPackages, copyPackagesKind()},
        {step_kind::pythonPathLast, pythonPathLastKind()},
        {step_kind::libraryFolders, libraryFoldersKind()},
        {step_kind::pipSettings, pipSettingsKind()},
        {step_kind::tweak, tweakKind()},
        {step_kind::verify,
         {.isDone = [](const Json&, StepContext&) { return false; },
          .apply = applyVerify,
          .changesThings = false}},
    };
    const auto found = kinds.find(kind);
    return found == kinds.end() ? nullptr : &found->second;
}

} // namespace gpuready
