#include "core/install/steps/new_folder_step.h"

#include "core/python/environment/moved_environment.h"

namespace gpuready {

NewFolderStep NewFolderStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>()};
}

Json NewFolderStep::toJson() const {
    return {{"folder", folder}};
}

bool NewFolderStep::isDone(const Look& /*look*/) const {
    return folderMovedFrom(PythonEnvironment::at(folder)).isEmpty();
}

Result<> NewFolderStep::apply(StepContext& context) const {
    return adaptToNewFolder(PythonEnvironment::at(folder), context.home, context.journal,
                            context.supervision);
}

} // namespace gpuready
