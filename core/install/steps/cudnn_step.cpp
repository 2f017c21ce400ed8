#include "core/install/steps/cudnn_step.h"

#include "core/fetch/store/artifact_store.h"
#include "core/install/steps/admin_steps.h"
#include "core/model/catalog/catalog.h"
#include "core/model/machine/find_toolkits.h"
#include "core/system/worker/admin_work.h"

namespace gpuready {

CudnnStep CudnnStep::fromJson(const Json& params) {
    CudnnStep step{params.at("cuda").get<Version>(), params.at("minimum").get<Version>()};
    if (!params.at("cudnn").is_null()) {
        step.archive = params.at("cudnn").get<Artifact>();
    }
    if (!params.at("zlibwapi").is_null()) {
        step.zlib = params.at("zlibwapi").get<Artifact>();
    }
    return step;
}

Json CudnnStep::toJson() const {
    return {{"cuda", cuda},
            {"minimum", minimum},
            {"cudnn", archive ? Json(*archive) : Json()},
            {"zlibwapi", zlib ? Json(*zlib) : Json()}};
}

bool CudnnStep::isDone(const Look& /*look*/) const {
    const auto toolkit = toolkitAmong(installedToolkits(), cuda);
    return toolkit && cudnnServes(toolkit->cudnn, minimum) && (toolkit->hasZlib || !zlib);
}

Result<> CudnnStep::apply(StepContext& context) const {
    Json inputs{{"cuda", cuda}};
    if (archive) {
        inputs["cudnn"] = TRY(context.store.get(*archive)).path;
    }
    if (zlib) {
        inputs["zlibwapi"] = TRY(context.store.get(*zlib)).path;
    }
    TRY(asAdministrator(admin_request::cudnn, inputs, context));
    if (isDone(context.look())) {
        return {};
    }
    return fail(Failure::Step, error_code::cudnnMismatch,
                msg("The archive did not hold cuDNN %1 for Windows.").with(minimum),
                msg("Use the cuDNN that was built for this CUDA version. With no --from, GPU Ready "
                    "picks it."));
}

std::vector<Artifact> CudnnStep::files() const {
    std::vector<Artifact> all;
    for (const auto& file : {archive, zlib}) {
        if (file) {
            all.push_back(*file);
        }
    }
    return all;
}

} // namespace gpuready
