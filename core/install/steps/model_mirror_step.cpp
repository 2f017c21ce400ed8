#include "core/install/steps/model_mirror_step.h"

#include "core/install/steps/small_files.h"
#include "core/python/environment/model_places.h"

namespace gpuready {

ModelMirrorStep ModelMirrorStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), member<QString>(params, "mirror")};
}

Json ModelMirrorStep::toJson() const {
    return {{"folder", folder}, {"mirror", textOrNull(mirror)}};
}

bool ModelMirrorStep::isDone(const Look& /*look*/) const {
    return modelMirrorOf(PythonEnvironment::at(folder)) == mirror;
}

Result<> ModelMirrorStep::apply(StepContext& context) const {
    const auto environment = PythonEnvironment::at(folder);
    return writeOwnFiles(environment, {modelMirrorFile(environment, mirror)}, context);
}

} // namespace gpuready
