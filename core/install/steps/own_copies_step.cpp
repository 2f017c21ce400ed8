#include "core/install/steps/own_copies_step.h"

#include "core/python/packages/shared_files.h"

namespace gpuready {

OwnCopiesStep OwnCopiesStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>()};
}

Json OwnCopiesStep::toJson() const {
    return {{"folder", folder}};
}

bool OwnCopiesStep::isDone(const Look& /*look*/) const {
    return !sharesEditableFiles(PythonEnvironment::at(folder));
}

Result<> OwnCopiesStep::apply(StepContext& /*context*/) const {
    return stopSharingEditableFiles(PythonEnvironment::at(folder));
}

} // namespace gpuready
