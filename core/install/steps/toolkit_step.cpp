#include "core/install/steps/toolkit_step.h"

#include "core/journal/changes.h"
#include "core/model/machine/find_toolkits.h"
#include "core/system/worker/admin_work.h"

namespace gpuready {

ToolkitStep ToolkitStep::fromJson(const Json& params) {
    return {params.at("cuda").get<Version>(), VendorInstaller::fromJson(params)};
}

Json ToolkitStep::toJson() const {
    Json params = installer.toJson();
    params["cuda"] = cuda;
    return params;
}

bool ToolkitStep::isDone(const Look& /*look*/) const {
    return toolkitAmong(installedToolkits(), cuda).has_value();
}

Result<> ToolkitStep::apply(StepContext& context) const {
    TRY(installer.runNvidias(admin_request::toolkit, {{"cuda", cuda}}, {}, context));
    if (!isDone(context.look())) {
        return notThereAfterAll(
            admin_request::toolkit,
            msg("NVIDIA's installer reported success, but CUDA Toolkit %1 is incomplete.")
                .with(cuda));
    }
    return {};
}

std::vector<Artifact> ToolkitStep::files() const {
    return installer.files();
}

Result<> ToolkitStep::undo(const Json& /*change*/, UndoContext& context) {
    context.report.keep(msg("The CUDA Toolkit stays. Settings > Apps can remove it."));
    return {};
}

} // namespace gpuready
