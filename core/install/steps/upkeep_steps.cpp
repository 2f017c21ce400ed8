#include "core/base/files/files.h"
#include "core/install/steps/step_kinds.h"
#include "core/python/environment/moved_environment.h"
#include "core/python/environment/python_path.h"
#include "core/python/packages/shared_files.h"

// Small steps that bring an environment which is already there back into order.

namespace gpuready {
namespace {

PythonEnvironment environmentIn(const Json& params) {
    return PythonEnvironment::at(params.at("folder").get<QString>());
}

bool isAdaptedToFolder(const Json& params, StepContext& /*context*/) {
    return folderMovedFrom(environmentIn(params)).isEmpty();
}

Result<> adaptToFolder(const Json& params, StepContext& context) {
    return adaptToNewFolder(environmentIn(params), context.home, context.journal,
                            context.supervision);
}

bool hasOwnCopies(const Json& params, StepContext& /*context*/) {
    return !sharesEditableFiles(environmentIn(params));
}

Result<> makeOwnCopies(const Json& params, StepContext& /*context*/) {
    return stopSharingEditableFiles(environmentIn(params));
}

bool searchesPythonPathLast(const Json& params, StepContext& /*context*/) {
    const FileToWrite file = pythonPathLastFile(environmentIn(params));
    return fileContents(file.path) == file.contents;
}

Result<> searchPythonPathLast(const Json& params, StepContext& context) {
    const PythonEnvironment environment = environmentIn(params);
    return writeOwnFiles(environment, {pythonPathLastFile(environment)}, context);
}

} // namespace

StepKind newFolderKind() {
    return {.isDone = isAdaptedToFolder, .apply = adaptToFolder};
}

StepKind ownCopiesKind() {
    return {.isDone = hasOwnCopies, .apply = makeOwnCopies};
}

StepKind pythonPathLastKind() {
    return {.isDone = searchesPythonPathLast, .apply = searchPythonPathLast};
}

} // namespace gpuready
