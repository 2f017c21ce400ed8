#include "core/install/steps/verify_step.h"

namespace gpuready {

VerifyStep VerifyStep::fromJson(const Json& params) {
    return {params.at("folder").get<QString>(), params.at("task").get<VerificationTask>()};
}

Json VerifyStep::toJson() const {
    return {{"folder", folder}, {"task", task}};
}

bool VerifyStep::isDone(const Look& /*look*/) {
    return false;
}

Result<> VerifyStep::apply(StepContext& context) const {
    context.verifications.push_back(
        TRY(verifyEnvironment(PythonEnvironment::at(folder), task, context.supervision)));
    return {};
}

} // namespace gpuready
