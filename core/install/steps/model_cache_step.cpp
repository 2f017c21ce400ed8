#include "core/install/steps/model_cache_step.h"

#include "core/install/steps/small_files.h"
#include "core/python/environment/model_places.h"

namespace gpuready {

ModelCacheStep ModelCacheStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), params.at("cache").get<QString>()};
}

Json ModelCacheStep::toJson() const {
    return {{"folder", folder}, {"cache", cache}};
}

bool ModelCacheStep::isDone(const Look& /*look*/) const {
    return areWritten({modelCacheFile(PythonEnvironment::at(folder), cache)});
}

Result<> ModelCacheStep::apply(StepContext& context) const {
    const auto environment = PythonEnvironment::at(folder);
    return writeOwnFiles(environment, {modelCacheFile(environment, cache)}, context);
}

} // namespace gpuready
