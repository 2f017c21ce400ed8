#include "core/install/steps/private_python_step.h"

#include "core/journal/changes.h"

namespace gpuready {

PrivatePythonStep PrivatePythonStep::fromJson(const Json& params) {
    return {params.get<PrivateTool>()};
}

Json PrivatePythonStep::toJson() const {
    return python;
}

bool PrivatePythonStep::isDone(const Look& /*look*/) const {
    return python.isUnpacked();
}

Result<> PrivatePythonStep::apply(StepContext& context) const {
    TRY(announceChange(context.journal, "folder", python.folder, {}, true));
    return python.unpack(context.store, context.supervision.stop);
}

std::vector<Artifact> PrivatePythonStep::files() const {
    return {python.archive};
}

} // namespace gpuready
