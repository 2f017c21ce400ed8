#include "core/base/files/files.h"
#include "core/install/plan/plan.h"

namespace gpuready {
namespace {

// In the order of their enumerations.
const QStringList stageNames{"driver", "cuda", "cudnn", "python", "wheel", "tuning", "verify"};
const QStringList driverActionNames{"none", "keep", "install", "upgrade"};
const QStringList cudaScopeNames{"wheel", "environment", "system"};

} // namespace

QString stageName(Stage stage) {
    return stageNames.value(static_cast<qsizetype>(stage));
}

QString cudaScopeName(Plan::CudaScope scope) {
    return cudaScopeNames.value(static_cast<qsizetype>(scope));
}

void to_json(Json& json, const Step& step) {
    json = {{"id", step.id},        {"kind", step.kind},     {"stage", stageName(step.stage)},
            {"title", step.title},  {"reason", step.reason}, {"needs_admin", step.needsAdmin},
            {"params", step.params}};
}

void from_json(const Json& json, Step& step) {
    const auto stage = stageNames.indexOf(json.at("stage").get<QString>());
    step = {.id = json.at("id").get<QString>(),
            .kind = json.at("kind").get<QString>(),
            .stage = static_cast<Stage>(std::max<qsizetype>(stage, 0)),
            .title = json.at("title").get<Message>(),
            .reason = json.at("reason").get<Message>(),
            .needsAdmin = json.at("needs_admin").get<bool>(),
            .params = json.at("params")};
}

Json planJson(const Plan& plan) {
    Json steps = Json::array();
    for (const Step& step : plan.steps) {
        steps.push_back({{"id", step.id},
                         {"kind", step.kind},
                         {"stage", stageName(step.stage)},
                         {"title", translated(step.title)},
                         {"reason", translated(step.reason)},
                         {"needs_admin", step.needsAdmin}});
    }
    const Candidate& framework = plan.framework;
    QStringList requirements{framework.package + "==" + framework.wheelVersion(framework.version)};
    for (const WantedCompanion& companion : framework.companions) {
        requirements.append(companion.package +
                            "==" + framework.wheelVersion(companion.versions[0]));
    }
    const QString scope = cudaScopeName(plan.cudaScope);
    return {
        {"accelerator", plan.usesCuda() ? "cuda" : "cpu"},
        {"stack", plan.stack},
        {"framework",
         {{"name", plan.frameworkName},
          {"version", framework.version},
          {"build", framework.build},
          {"package", framework.package}}},
        {"python", plan.python.first(2)},
        {"driver",
         {{"action", driverActionNames.value(static_cast<qsizetype>(plan.driver.action))},
          {"minimum", plan.driver.minimum},
          {"last_branch", numberOrNull(plan.driver.lastBranch)}}},
        {"cuda", plan.usesCuda() ? Json{{"version", framework.cuda}, {"scope", scope}} : Json()},
        {"cudnn", plan.usesCuda() ? Json{{"version", framework.cudnn}} : Json()},
        {"gpus", plan.gpus},
        {"environment", textOrNull(nativePath(plan.environment))},
        {"requirements", requirements + framework.pins + plan.requirements},
        {"steps", steps},
        {"licenses", plan.licenses},
        {"warnings", translated(plan.warnings)},
        {"offer", plan.offer ? Json{{"proposal", translated(plan.offer->proposal)},
                                    {"flags", plan.offer->flags()}}
                             : Json()},
    };
}

} // namespace gpuready
