#include "core/install/steps/python_path_last_step.h"

#include "core/install/steps/small_files.h"
#include "core/python/environment/python_path.h"

namespace gpuready {

PythonPathLastStep PythonPathLastStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>()};
}

Json PythonPathLastStep::toJson() const {
    return {{"folder", folder}};
}

bool PythonPathLastStep::isDone(const Look& /*look*/) const {
    return areWritten({pythonPathLastFile(PythonEnvironment::at(folder))});
}

Result<> PythonPathLastStep::apply(StepContext& context) const {
    const auto environment = PythonEnvironment::at(folder);
    return writeOwnFiles(environment, {pythonPathLastFile(environment)}, context);
}

} // namespace gpuready
