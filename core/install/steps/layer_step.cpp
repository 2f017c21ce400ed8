#include "core/install/steps/layer_step.h"

#include "core/install/steps/small_files.h"
#include "core/python/environment/layer.h"

namespace gpuready {

LayerStep LayerStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), params.at("base").get<QString>()};
}

Json LayerStep::toJson() const {
    return {{"folder", folder}, {"base", base}};
}

bool LayerStep::isDone(const Look& /*look*/) const {
    return areWritten({linkToBase(PythonEnvironment::at(folder), PythonEnvironment::at(base))});
}

Result<> LayerStep::apply(StepContext& context) const {
    const auto layer = PythonEnvironment::at(folder);
    return writeOwnFiles(layer, {linkToBase(layer, PythonEnvironment::at(base))}, context);
}

} // namespace gpuready
