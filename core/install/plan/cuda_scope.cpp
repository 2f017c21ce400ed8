#include "core/install/plan/decision.h"
#include "core/model/machine/find_toolkits.h"

namespace gpuready {
namespace {

const Runtime* runtimeOf(const Candidate& build, const Decision& decision) {
    return decision.catalog.nvidia.runtimeFor(build.cuda, build.cudnn, decision.machine.os);
}

Plan::CudaScope chosenScope(const Plan& plan, const Decision& decision) {
    const auto asked = decision.answers.cudaScope;
    const Machine& machine = decision.machine;
    if (asked == Answers::CudaScope::System) {
        return Plan::CudaScope::System;
    }
    if (decision.request.framework->cudaInWheel) {
        return Plan::CudaScope::Wheel;
    }
    const bool systemWide = asked == Answers::CudaScope::Auto && machine.os == OsFamily::Windows &&
                            (machine.canElevate || toolkitHasCudnn(plan, machine) ||
                             runtimeOf(plan.framework, decision) == nullptr);
    return systemWide ? Plan::CudaScope::System : Plan::CudaScope::Environment;
}

} // namespace

bool toolkitHasCudnn(const Plan& plan, const Machine& machine) {
    const auto toolkit = toolkitAmong(machine.toolkits, plan.framework.cuda);
    return toolkit && cudnnServes(toolkit->cudnn, plan.framework.cudnn);
}

Result<> settleCudaScope(Plan& plan, const Decision& decision) {
    plan.cudaScope = plan.usesCuda() ? chosenScope(plan, decision) : Plan::CudaScope::Wheel;
    if (plan.cudaScope != Plan::CudaScope::Environment) {
        return {};
    }
    const Runtime* runtime = runtimeOf(plan.framework, decision);
    if (runtime == nullptr) {
        return fail(Failure::NoFit, error_code::adminNeeded,
                    msg("%1 %2 needs CUDA %3, which NVIDIA publishes only as an installer for the "
                        "whole PC. "
                        "Administrator rights are needed.")
                        .with(plan.frameworkTitle, plan.framework.version, plan.framework.cuda),
                    msg("Use --cuda-scope system with an administrator's help, or --stack %1, "
                        "which brings its own CUDA.")
                        .with(decision.catalog.defaultStack));
    }
    plan.framework.pins += runtime->packages[decision.machine.os];
    std::erase_if(plan.acceptable,
                  [&](const Candidate& it) { return runtimeOf(it, decision) == nullptr; });
    for (Candidate& build : plan.acceptable) {
        build.pins += runtimeOf(build, decision)->packages[decision.machine.os];
    }
    return {};
}

} // namespace gpuready
