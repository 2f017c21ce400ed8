#include "core/install/steps/cuda_path_step.h"

#include "core/install/steps/admin_steps.h"
#include "core/model/machine/find_toolkits.h"
#include "core/system/nvidia/search_path.h"
#include "core/system/worker/admin_work.h"

namespace gpuready {

CudaPathStep CudaPathStep::fromJson(const Json& params) {
    return {params.at("cuda").get<Version>(), member<bool>(params, "required")};
}

Json CudaPathStep::toJson() const {
    return {{"cuda", cuda}, {"required", required}};
}

bool CudaPathStep::isDone(const Look& /*look*/) const {
    const auto toolkit = toolkitAmong(installedToolkits(), cuda);
    return toolkit && leadsPath(toolkit->folder);
}

Result<> CudaPathStep::apply(StepContext& context) const {
    Result<> outcome = asAdministrator(admin_request::cudaPath, {{"cuda", cuda}}, context);
    if (required) {
        return outcome;
    }
    return asWarning(outcome, context,
                     msg("PATH is left as it is. The environment still finds its CUDA."));
}

} // namespace gpuready
