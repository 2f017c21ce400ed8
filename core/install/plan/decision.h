#pragma once

#include "core/install/plan/cuda_fit.h"

namespace gpuready {

/// What the planner weighed, for the parts that put its plan into words.
struct Decision {
    const Answers& answers;
    const Machine& machine;
    const Catalog& catalog;
    Request request;
    Hardware hardware;
    std::optional<CudaFit> fit; ///< Nothing on a CPU plan.
    Message whyCpu;
    Message whyThisBuild; ///< Set when it is not the planner's first choice.
};

/// makePlan, without regard to which Python the other pins need, and with no offer.
[[nodiscard]] Result<Plan> planAsAsked(const Answers& answers, const Machine& machine,
                                       const Catalog& catalog,
                                       const std::optional<Substitute>& substitute);

/// Also adds NVIDIA's wheels to each build's pins, where they go into the environment.
[[nodiscard]] Result<> settleCudaScope(Plan& plan, const Decision& decision);
/// The installed toolkit's cuDNN will do for the plan, apart from zlibwapi.dll.
[[nodiscard]] bool toolkitHasCudnn(const Plan& plan, const Machine& machine);

/// The stages from the driver to cuDNN.
[[nodiscard]] std::vector<Step> nvidiaStepsOf(const Plan& plan, const Decision& decision);
[[nodiscard]] std::vector<Step> tuningStepsOf(const Plan& plan, const Decision& decision);
/// Every stage has a step, even if only to say why there is nothing to do.
[[nodiscard]] std::vector<Step> stepsOf(const Plan& plan, const Decision& decision);
[[nodiscard]] std::vector<Message> warningsOf(const Plan& plan, const Decision& decision);

} // namespace gpuready
